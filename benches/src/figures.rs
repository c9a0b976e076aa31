//! The tables of what was measured.

#[derive(Clone, Copy)]
pub enum Unit {
    Ratio,
    Seconds,
    Millis,
    Nanos,
    Bytes,
    Lines,
}

impl Unit {
    fn show(self, value: f64) -> String {
        let is_count = matches!(self, Self::Bytes | Self::Lines);
        let digits = if is_count || value >= 20.0 { 0 } else { 2 };
        let suffix = match self {
            Self::Ratio => "×",
            Self::Seconds => " s",
            Self::Millis => " ms",
            Self::Nanos => " ns",
            Self::Bytes => " bytes",
            Self::Lines => " lines",
        };
        format!("{value:.digits$}{suffix}")
    }
}

#[derive(Default)]
pub struct Figures(Vec<String>);

impl Figures {
    pub fn add(&mut self, what: &str, measured: f64, unit: Unit) {
        self.0.push(format!("| {what} | {} |", unit.show(measured)));
    }

    pub fn print(&self) {
        print_table("| Work | Measured |\n| --- | ---: |", &self.0);
    }
}

/// Costs in this checkout, beside those in another commit.
#[derive(Default)]
pub struct Comparison(Vec<String>);

impl Comparison {
    pub fn add(&mut self, what: &str, [here, there]: [f64; 2], unit: Unit) {
        self.0.push(format!(
            "| {what} | {} | {} | {} |",
            unit.show(here),
            unit.show(there),
            Unit::Ratio.show(here / there)
        ));
    }

    pub fn print(&self, commit: &str) {
        let head = format!("| Cost | Here | {commit} | Ratio |\n| --- | ---: | ---: | ---: |");
        print_table(&head, &self.0);
    }
}

fn print_table(head: &str, rows: &[String]) {
    if !rows.is_empty() {
        println!("\n{head}\n{}", rows.join("\n"));
    }
}
