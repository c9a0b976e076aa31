//! The table of what was aimed for and what was measured.

#[derive(Clone, Copy)]
pub enum Aim {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Targets(Vec<String>);

impl Targets {
    pub fn add(&mut self, what: &str, measured: f64, aim: Aim, unit: &str) {
        let (bound, is_met) = match aim {
            Aim::AtLeast(least) => (format!("at least {least}"), measured >= least),
            Aim::AtMost(most) => (format!("at most {most}"), measured <= most),
        };
        let digits = if measured < 20.0 { 2 } else { 0 };
        self.0.push(format!(
            "| {what} | {measured:.digits$}{unit} | {bound}{unit} | {} |",
            if is_met { "Yes" } else { "**No**" }
        ));
    }

    pub fn print(&self) {
        if !self.0.is_empty() {
            println!(
                "\n| Work | Measured | Target | Met |\n| --- | ---: | ---: | --- |\n{}",
                self.0.join("\n")
            );
        }
    }
}
