//! What the trait `Save` needs of an item.

use crate::shared::Item;

pub fn generate(item: &Item) -> String {
    let fresh = match item.machine.roster {
        Some(_) => "|_, _| Self::new()",
        None => "Self::new_tuned",
    };
    let (mut longest, mut literal) = (0, String::new());
    if let Some(program) = item.program {
        let schema = program.schema();
        longest = schema.longest_save;
        for byte in schema.bytes {
            match byte {
                0 => literal += "\\0",
                b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'@' => literal.push(byte.into()),
                _ => put!(literal, "\\x{byte:02x}"),
            }
        }
    }
    format!(
        "__rt::saves!({}, {longest}, {fresh}, b\"{literal}\");",
        item.name
    )
}
