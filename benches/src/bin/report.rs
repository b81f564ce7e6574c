//! Compares the saved results of the three release profiles, and draws the README's chart.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const PROFILES: [&str; 3] = ["default", "one-unit", "lto"];
const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/speed.svg");

struct Row {
    label: String,
    baseline: f64,
    winline: f64,
}

fn load(profile: &str) -> Result<Vec<Row>, Box<dyn Error>> {
    let file = winline_benches::results_folder().join(format!("checks-{profile}.tsv"));
    let text = std::fs::read_to_string(file)
        .map_err(|_| format!("first run `cargo bench --bench checks --profile {profile}`"))?;
    let row = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [label, baseline, winline] => {
            Ok(Row { label: label.to_owned(), baseline: baseline.parse()?, winline: winline.parse()? })
        }
        _ => Err("a saved row has three fields".into()),
    };
    text.lines()
        .filter(|line| !line.contains("allocating") && !line.contains("in a search"))
        .map(row)
        .collect()
}

fn draw(rows: &[&Row]) -> Result<(), Box<dyn Error>> {
    let area = SVGBackend::new(CHART, (760, 110 + 30 * rows.len() as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let ratio = |row: &Row| row.baseline / row.winline;
    let longest = rows.iter().map(|row| ratio(row)).fold(1.0, f64::max);
    let mut chart = ChartBuilder::on(&area)
        .caption("winner() on a fresh board, as times the speed of a plain loop", ("sans-serif", 22))
        .margin(12)
        .x_label_area_size(30)
        .y_label_area_size(180)
        .build_cartesian_2d(0.0..longest * 1.3, (0..rows.len() - 1).into_segmented())?;
    let name = |place: &SegmentValue<usize>| match place {
        SegmentValue::CenterOf(index) => rows[rows.len() - 1 - index]
            .label
            .replace("`winner()` ", "")
            .replace('`', "")
            .replace(": chain", ""),
        _ => String::new(),
    };
    let times = |value: &f64| format!("{value}×");
    let mut mesh = chart.configure_mesh();
    mesh.disable_mesh()
        .y_labels(rows.len())
        .y_label_formatter(&name)
        .x_label_formatter(&times)
        .label_style(("sans-serif", 16))
        .draw()?;
    let bars = rows.iter().rev().enumerate();
    let style = RGBColor(0x2b, 0x6c, 0xb0).filled();
    chart.draw_series(
        Histogram::horizontal(&chart)
            .style(style)
            .margin(5)
            .data(bars.clone().map(|(index, row)| (index, ratio(row)))),
    )?;
    let font = TextStyle::from(("sans-serif", 16)).pos(Pos::new(HPos::Left, VPos::Center));
    chart.draw_series(bars.map(|(index, row)| {
        let place = (ratio(row) + longest * 0.01, SegmentValue::CenterOf(index));
        Text::new(format!("{:.1}× ({:.1} ns)", ratio(row), row.winline), place, font.clone())
    }))?;
    Ok(area.present()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let results = PROFILES.into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
    println!(
        "| winline, ns | {} | slowest over fastest (target 1.3) |\n|---|--:|--:|--:|--:|",
        PROFILES.join(" | ")
    );
    for row in &results[0] {
        let in_profile =
            |rows: &Vec<Row>| rows.iter().find(|other| other.label == row.label).map(|other| other.winline);
        let times: Vec<f64> =
            results.iter().map(in_profile).collect::<Option<_>>().ok_or("a run was filtered")?;
        let spread =
            times.iter().copied().fold(0.0, f64::max) / times.iter().copied().fold(f64::MAX, f64::min);
        println!("| {} | {:.2} | {:.2} | {:.2} | {spread:.2} |", row.label, times[0], times[1], times[2]);
    }
    draw(
        &results[0]
            .iter()
            .filter(|row| row.label.contains("`winner()`") && !row.label.contains("boards"))
            .collect::<Vec<_>>(),
    )
}
