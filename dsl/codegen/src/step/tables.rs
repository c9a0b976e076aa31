//! Tables inside a step: reading their columns, and asking the game to choose.

use super::Methods;
use crate::shared::Site;
use crate::shared::text::{Arms, member};

pub fn generate(methods: &mut Methods) {
    let machine = methods.machine;
    let site = Site::in_step(machine, 0);
    let mut columns = Arms::default();
    let mut choosers = Arms::default();
    for (id, table) in machine.tables.iter() {
        let id = id.index();
        let mut values = String::new();
        for (place, column) in table.columns.iter().enumerate() {
            put!(
                values,
                "values[{place}] = {};",
                site.as_number(&column.expr)
            );
        }
        columns.push_block(&id, &values);
        if let Some(chooser) = table.chooser() {
            let name = member(&machine.externs[chooser].name);
            let choose = format!(
                "rt::gather_rows::<_, {}>(
                    places,
                    |place| row_at({id}, place, run.n),
                    |rows| Host::{name}(&mut run.host, rows),
                )",
                table.rows.len()
            );
            choosers.push(&id, &choose);
        }
    }
    let parameters = "table: u32, values: &mut [i64]";
    methods.add(
        "columns",
        "&mut",
        parameters,
        "",
        &columns.matching("table", "{}"),
    );
    let parameters = "table: u32, places: &mut dyn Iterator<Item = u32>";
    methods.add(
        "choose",
        "&mut",
        parameters,
        "usize",
        &choosers.matching("table", "0"),
    );
}
