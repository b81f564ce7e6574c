#[derive(winline::WinCheck)]
struct MyGame([[bool; 3]; 3]);

fn start(_: winline::Position<MyGame>) {}

fn main() {}
