//! Draws the README's chart from the saved results of the `winner` benchmark.

use std::collections::BTreeMap;
use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/speed.svg");

/// A label, with its ratio on every board and workload.
type Case = (String, Vec<f64>);

fn load() -> Result<Vec<Case>, Box<dyn Error>> {
    let text = std::fs::read_to_string(winline_benches::results_folder().join("winner-default.tsv"))
        .map_err(|_| "first run `cargo bench --bench winner --profile default`")?;
    let mut cases = BTreeMap::<_, Vec<f64>>::new();
    for line in text.lines() {
        let [query, shape, _board, _workload, ratio] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("the results are from another version of the benchmark".into());
        };
        let is_small = ["3×3", "4×4"].contains(&shape);
        cases.entry((query, !is_small)).or_default().push(ratio.parse()?);
    }
    let label = |(query, is_large)| format!("{query}, {}", if is_large { "large" } else { "small" });
    Ok(cases.into_iter().map(|(case, ratios)| (label(case), ratios)).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let cases = load()?;
    let area = SVGBackend::new(CHART, (780, 100 + 24 * cases.len() as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let axis = (0.2..120.0).log_scale().with_key_points(vec![0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0]);
    let mut chart = ChartBuilder::on(&area)
        .caption("Times the speed by hand; small is 3×3 and 4×4, large is 6×7 and 15×15", ("sans-serif", 21))
        .margin(12)
        .margin_left(190)
        .x_label_area_size(30)
        .build_cartesian_2d(axis, cases.len() as f64 - 0.4..-0.6)?;
    let times = |value: &f64| format!("{value}×");
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_label_formatter(&times)
        .label_style(("sans-serif", 16))
        .draw()?;
    let (blue, plot) = (RGBColor(0x2b, 0x6c, 0xb0), chart.plotting_area());
    let font = |side| TextStyle::from(("sans-serif", 16)).pos(Pos::new(side, VPos::Center));
    for (row, (label, ratios)) in cases.iter().enumerate() {
        let (row, worst, best) = (
            row as f64,
            ratios.iter().copied().fold(f64::MAX, f64::min),
            ratios.iter().copied().fold(0.0, f64::max),
        );
        plot.draw(&Rectangle::new([(worst, row - 0.25), (best, row + 0.25)], blue.mix(0.3).filled()))?;
        ratios.iter().try_for_each(|&ratio| plot.draw(&Circle::new((ratio, row), 2, blue.filled())))?;
        plot.draw(&Text::new(format!("{worst:.1} to {best:.1}"), (best * 1.08, row), font(HPos::Left)))?;
        let (left, height) = chart.backend_coord(&(0.2, row));
        area.draw(&Text::new(label.as_str(), (left - 8, height), font(HPos::Right)))?;
    }
    Ok(area.present()?)
}
