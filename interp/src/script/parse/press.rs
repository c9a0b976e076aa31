//! The fields of a press, as in `hit=damage:20,from:Left`.

use super::change::{parse_value, spelt_as};
use super::{Error, quoted};
use crate::Value;
use crate::script::Change;
use sinew_base::wording::{did_you_mean, quoted_list};
use sinew_model::{Machine, Request};

/// A change for each field. One that is left out has the value of an input that is not set.
pub(super) fn fields(
    request: &Request,
    text: Option<&str>,
    machine: &Machine,
) -> Result<Vec<Change>, Error> {
    let name = &request.name;
    let fields = machine.fields_of(request);
    let known = Vec::from_iter(fields.iter().map(|field| field.part()));
    let mut values = vec![None; fields.len()];
    for part in text.into_iter().flat_map(|text| text.split(',')) {
        let [first, ..] = known[..] else {
            let help = format!("write `TICK:{name}` for each tick at which it is made");
            let message = format!("`{name}` is a request, and takes no value");
            return Err(Error::new(message, help));
        };
        let pair = part.split_once(':');
        let Some((field, value)) = pair.filter(|(_, value)| !value.trim().is_empty()) else {
            let message = format!("expected `FIELD:VALUE`, found {}", quoted(part.trim()));
            let help = format!("write `TICK:{name}={first}:VALUE`, with a `,` between fields");
            return Err(Error::new(message, help));
        };
        let field = spelt_as(field.trim(), &known);
        let Some(place) = known.iter().position(|&own| own == field) else {
            let help = did_you_mean(field, known.iter().copied())
                .unwrap_or_else(|| format!("it has {}", quoted_list(&known, "and")));
            let message = format!("`{name}` has no field {}", quoted(field));
            return Err(Error::new(message, help));
        };
        let input = fields[place];
        let range = machine.range(&input.ty, input.bounds);
        let value = parse_value(&input.name.text, Some(value.trim()), &input.ty, range)?;
        if values[place].replace(value).is_some() {
            return Err(Error::new(format!("`{field}` is given twice"), None));
        }
    }
    let changes = request.press.fields.iter().zip(values).map(|(&id, value)| {
        let input = &machine.inputs[id];
        let default = Value::from_number(&input.ty, *input.default);
        Change::Set(id, value.unwrap_or(default))
    });
    Ok(changes.collect())
}
