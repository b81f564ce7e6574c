// The playground in headless Chromium, built and served by the README's command. `scripts/check-web` runs this.
// If SCREENSHOTS names a folder, it also draws the page at several sizes there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const TIC_TAC_TOE = "#rows=3&cols=3&length=3";
const GOMOKU = "#rows=15&cols=15&length=5";
let server, browser, address;

before(async () => {
  const command = ["run", "--locked", "--manifest-path", "examples/web/Cargo.toml", "--", "0"];
  server = spawn("cargo", command, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) if ((address = line.match(/http:\S+/)?.[0])) break;
  assert(address, "the server did not start");
  browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A test on a page of its own, which must raise no error and ask no other host for anything. */
function onPage(name, hash, steps, options = {}) {
  test(name, async () => {
    const [page, faults] = [await browser.newPage(options), []];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address + hash);
    await page.getByRole("gridcell").first().waitFor();
    await steps(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const press = (page, name) => page.getByRole("button", { name }).click();
const sees = (page, id, text) => page.locator(id, { hasText: text }).waitFor({ timeout: 10_000 });
const movesOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("moves") ?? "";

onPage("a whole game is won", "#rows=4&cols=4&length=3&level=hard", async (page) => {
  // The first player wins this board, so the hints must.
  await sees(page, "#status", "Your move");
  while (!(await page.locator("#status").textContent()).includes("win")) {
    await press(page, "Hint");
    await page.locator(".hinted").click();
    await sees(page, "#status", /Your move|win/);
  }
  await sees(page, "#status", "You win");
  assert.equal(await page.getByRole("gridcell", { name: /, X, .*in the line/ }).count(), 3);
});

onPage("a whole game is lost, by touch, as the second player", "", async (page) => {
  await page.getByLabel("You play").selectOption("O");
  for (let turn = 0; (await sees(page, "#status", /Your move|win/), !(await page.locator(".winning").count())); turn++) {
    await cell(page, `column ${turn % 2 ? 1 : 7}, row 6`).tap();
    assert(turn < 21);
  }
  await sees(page, "#status", "The computer wins, as X");
}, { hasTouch: true });

onPage("a hint marks a cell and says why", `${TIC_TAC_TOE}&moves=a1_b2_a2&you=O`, async (page) => {
  await press(page, "Hint");
  await sees(page, "#message", "a3 is the only move that does not lose at once.");
  assert.equal(await page.locator(".hinted").getAttribute("aria-label"), "a3, empty, hint");
});

onPage("an undo while the computer thinks drops its reply", `${GOMOKU}&level=hard`, async (page) => {
  await cell(page, "h8").click();
  await sees(page, "#status", "thinking");
  await press(page, "Undo");
  await page.waitForTimeout(1500);
  assert.equal(movesOf(page), "");
  const start = Date.now();
  await press(page, "Redo");
  await sees(page, "#message", "The computer played");
  console.log(`Hard replied in ${Date.now() - start} ms, with the start of its worker.`);
  assert.match(movesOf(page), /^h8_[a-o]\d+$/);
});

onPage("a reload restores the game", "", async (page) => {
  await page.getByRole("combobox", { name: "Game" }).selectOption("Renju");
  await page.getByLabel("You play").selectOption("both");
  for (const name of "f8 i7 g8 j6 h10 k5 m3 c15 h9 l4".split(" ")) await cell(page, name).click();
  await page.reload();
  await sees(page, "#status", "X to move");
  assert.equal(await cell(page, "l4").getAttribute("aria-label"), "l4, O, last move");
  assert.equal(await cell(page, "h8").getAttribute("aria-label"), "h8, empty, foul: double three");
  await cell(page, "h8").click();
  await sees(page, "#message", "double three");
  assert.equal(await page.locator("#preset").inputValue(), "Renju");
});

for (const [hash, cause] of [
  [`${TIC_TAC_TOE}&moves=b2_b2`, "move 2, cell b2: that cell is taken"],
  [`${TIC_TAC_TOE}&moves=<i>x</i>`, '"<i>x</i>", is no cell'],
  [`${TIC_TAC_TOE}&rules=<i>x</i>`, 'no rule called "<i>x</i>"'],
  [`${TIC_TAC_TOE}&level=best`, "the levels are easy, casual, medium, hard"],
  ["#rows=9999&cols=9999&length=5", "more than 4096 cells"],
  ["#rows=3&cols=", "the columns must be a whole number"],
  ["#%E0%A4%A", "an unknown part"],
]) {
  onPage(`a damaged address gets a message and a new game: ${cause}`, hash, async (page) => {
    await sees(page, "#message", cause);
    assert.equal(await page.getByRole("gridcell", { name: /empty/ }).count(), 42);
    assert.equal(await page.locator("i").count(), 0);
  });
}

onPage("refused rules keep the game", `${TIC_TAC_TOE}&moves=b2_a1`, async (page) => {
  await page.getByLabel("In a row").fill("4");
  await press(page, "Start with these rules");
  await sees(page, "#refusal", "no line of this length fits on the board");
  assert.equal(movesOf(page), "b2_a1");
  await page.getByLabel("Columns").fill("5");
  await press(page, "Start with these rules");
  await sees(page, "#lines", "6 lines");
  assert.equal(await page.locator("#refusal").textContent(), "");
});

onPage("a game is drawn by keyboard", `${TIC_TAC_TOE}&you=both`, async (page) => {
  const keys = "Tab Tab Enter ArrowUp Home Space ArrowRight Enter ArrowDown ArrowDown ArrowDown Enter Home Enter " +
    "ArrowUp ArrowUp End Enter ArrowDown Enter Home Enter ArrowDown End Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(movesOf(page), "b2_a3_b3_b1_a1_c3_c2_a2_c1");
  await sees(page, "#status", "A draw");
});

onPage("the Rust for each preset compiles, and has the lines that the page counts", "", async (page) => {
  const checks = [];
  for (const name of await page.locator("#preset option:not(:disabled)").allTextContents()) {
    await page.locator("#preset").selectOption(name);
    const [code, lines] = [await page.locator("#derive").textContent(), await page.locator("#lines").textContent()];
    const [, derived, type] = code.match(/derive\((.*)\)[^]*struct (\w+)/);
    checks.push(`{ ${code}\n assert_eq!(<${type} as ${derived}>::LINES.len(), ${parseInt(lines)}); }`);
  }
  assert.equal(checks.length, 8);
  const folder = `${root}/examples/web/target/presets`;
  mkdirSync(`${folder}/src`, { recursive: true });
  writeFileSync(`${folder}/src/main.rs`, `fn main() { ${checks.join("\n")} }`);
  const winline = 'winline = { path = "../../../../winline", default-features = false }';
  writeFileSync(`${folder}/Cargo.toml`, `[workspace]\n[package]\nname = "presets"\nedition = "2024"\n[dependencies]\n${winline}`);
  execFileSync("cargo", ["run", "--quiet"], { cwd: folder, stdio: "inherit" });
});

test("the wasm file is at most 400 KB", () => {
  const bytes = statSync(`${root}/examples/web/page/pkg/playground_bg.wasm`).size;
  console.log(`The wasm file has ${bytes} bytes.`);
  assert(bytes <= 400_000);
});

for (const [name, hash] of [
  ["3", `${TIC_TAC_TOE}&moves=b2_b3_a1_c3_a3_a2_c1&you=both`],
  ["7", "#rows=6&cols=7&length=4&rules=gravity&moves=4_4_4_4_4_3_3_6_5_5_3_6"],
  ["19", "#rows=19&cols=19&length=5&rules=renju&moves=h10_k9_i10_l8_j12_m7_o5_e17_j11_n6"],
]) {
  for (const [width, height, colorScheme] of [[360, 740, "dark"], [1200, 760, "light"]]) {
    onPage(`${name} columns fit a window of ${width} px`, hash, async (page) => {
      const overflow = (element) => element.scrollWidth - element.clientWidth;
      assert.deepEqual([await page.locator("html").evaluate(overflow), await page.locator("#frame").evaluate(overflow)], [0, 0]);
      if (!process.env.SCREENSHOTS) return;
      if (name === "7") await press(page, "Hint").then(() => sees(page, "#message", "Hint"));
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png`, fullPage: true });
    }, { viewport: { width, height }, colorScheme });
  }
}
