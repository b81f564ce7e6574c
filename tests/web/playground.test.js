// The playground in headless Chromium and Firefox, built and served by the README's command. `scripts/check-web` runs this.
// If SCREENSHOTS names a folder, it also draws the page at several sizes there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const TIC_TAC_TOE = "#rows=3&cols=3&length=3";
const GOMOKU = "#rows=15&cols=15&length=5";
const pathOf = (command) => execFileSync("which", [command], { encoding: "utf8" }).trim();
let server, browser, address;

before(async () => {
  const command = ["run", "--locked", "--manifest-path", "examples/web/Cargo.toml", "--", "0"];
  server = spawn("cargo", command, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) if ((address = line.match(/http:\S+/)?.[0])) break;
  assert(address, "the server did not start");
  browser = await chromium.launch({ executablePath: pathOf("chromium") });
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

const WON_BY_X = "#rows=4&cols=4&length=3&level=hard";

// The first player wins this board, so the hints must.
onPage("a whole game is won, with hints and reloads", WON_BY_X, async (page) => {
  await sees(page, "#status", "Your move");
  while (!(await page.locator("#status").textContent()).includes("win")) {
    await press(page, "Hint");
    await page.locator(".hinted").click();
    await sees(page, "#status", /Your move|win/);
    await page.reload();
    await sees(page, "#status", /Your move|win/);
  }
  await sees(page, "#status", "You win");
  assert((await page.getByRole("gridcell", { name: /, X, .*in the line/ }).count()) >= 3);
});

// Playwright drives only its own build of Firefox, so Puppeteer drives Debian's.
test("and so it is in Firefox", async () => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: pathOf("firefox-esr") });
  try {
    const page = await firefox.newPage();
    const status = () => page.locator("#status").map((line) => line.textContent).wait();
    const settles = () => page.locator("#status").filter((line) => /Your move|win/.test(line.textContent)).wait();
    await page.goto(address + WON_BY_X);
    await settles();
    while (!(await status()).includes("win")) {
      await page.locator("#hint").click();
      await page.locator(".hinted").click();
      await settles();
      await page.reload();
      await settles();
    }
    assert.match(await status(), /You win/);
  } finally {
    await firefox.close();
  }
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
  ["#rows=3&cols=", "“Columns” must be a whole number"],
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
  await sees(page, "#lines", "6 ways to win");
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
    assert.equal(derived, ["Renju", "Misère"].includes(name) ? "Rules" : "WinCheck");
    checks.push(`{ ${code}\n main(); assert_eq!(${type}::LINES.len(), ${parseInt(lines)}); }`);
  }
  assert.equal(checks.length, 8);
  const folder = `${root}/examples/web/target/presets`;
  mkdirSync(`${folder}/src`, { recursive: true });
  writeFileSync(`${folder}/src/main.rs`, `fn main() { ${checks.join("\n")} }`);
  const winline = 'winline = { path = "../../../../winline", features = ["solver"] }';
  writeFileSync(`${folder}/Cargo.toml`, `[workspace]\n[package]\nname = "presets"\nedition = "2024"\n[dependencies]\n${winline}`);
  assert.match(execFileSync("cargo", ["run", "--quiet"], { cwd: folder, encoding: "utf8" }), /^(Some\(\d+\)\n){8}$/);
});

test("the wasm file is at most 450 KB", () => {
  const bytes = statSync(`${root}/examples/web/page/pkg/playground_bg.wasm`).size;
  console.log(`The wasm file has ${bytes} bytes.`);
  assert(bytes <= 450_000);
});

const CONNECT_FOUR = "#rows=6&cols=7&length=4&rules=gravity";
const styleOf = (locator, property, pseudo) => locator.evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [property, pseudo]);

onPage("a link that is cut anywhere gets a message", `${CONNECT_FOUR}&moves=4_4_3&you=both`, async (page) => {
  const link = new URL(page.url()).hash;
  for (let length = 2; length < link.length; length++) {
    await page.evaluate((hash) => new Promise((done) => { addEventListener("hashchange", done, { once: true }); location.hash = hash; }), link.slice(0, length));
    assert.match(await page.locator("#message").textContent(), /That address is damaged/, link.slice(0, length));
  }
});

for (const [name, leave] of [
  ["New game", (page) => press(page, "New game")],
  ["arrow keys on the menu", async (page) => { for (const key of ["ArrowDown", "ArrowDown"]) await page.locator("#preset").press(key); }],
  ["new rules", (page) => press(page, "Start with these rules")],
]) {
  onPage(`Back returns to a game that was left by ${name}`, `${TIC_TAC_TOE}&moves=b2_a1`, async (page) => {
    await leave(page);
    assert.equal(movesOf(page), "");
    await page.goBack();
    await page.getByRole("gridcell", { name: "a1, O, last move" }).waitFor();
  });
}

onPage("a double click or a held key is one move, and a coordinate is none", `${CONNECT_FOUR}&you=both`, async (page) => {
  await cell(page, "column 4, row 6").dblclick();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  const corner = await cell(page, "column 1, row 1").boundingBox();
  await page.mouse.click(corner.x + corner.width / 2, corner.y + corner.height + 8);
  await page.mouse.click(corner.x - 8, corner.y + corner.height / 2);
  assert.equal(movesOf(page), "4_4");
});

onPage("a finished game keeps its winner when the players change", `${TIC_TAC_TOE}&moves=a1_b1_a2_b2_a3`, async (page) => {
  await page.getByLabel("You play").selectOption("O");
  await sees(page, "#message", "from the next game");
  await sees(page, "#status", "You win, as X");
  await press(page, "New game");
  await sees(page, "#status", "Your move, as O");
});

onPage("rules that are not in force say so, and Copy takes those in the form", TIC_TAC_TOE, async (page) => {
  await page.getByLabel("Columns").fill("5");
  await sees(page, "#pending", "not in force");
  await press(page, "Copy");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /cols = 5[^]*turn_of/);
  await page.getByLabel("Columns").fill("0");
  assert.deepEqual([await page.locator("#derive").textContent(), await page.locator("#copy").isDisabled()], ["", true]);
  await page.getByLabel("Columns").fill("3");
  assert.equal(await page.locator("#pending").textContent(), "");
}, { permissions: ["clipboard-read", "clipboard-write"] });

onPage("a line that loses is shown as one", `${TIC_TAC_TOE}&rules=misere&moves=a1_b1_a2_b2_a3`, async (page) => {
  await sees(page, "#status", "The computer wins, as O: X made a line");
  assert.deepEqual([await page.locator(".losing").count(), await page.locator(".winning").count()], [3, 0]);
  await sees(page, "#lines", "8 ways to lose");
});

const SIX_IN_A_ROW = `${GOMOKU}&you=both&moves=a8_a1_b8_c1_c8_e1_e8_g1_f8_i1_d8`;

onPage("every winning cell is lit, and shows the focus", SIX_IN_A_ROW, async (page) => {
  assert.equal(await page.locator(".winning").count(), 6);
  await cell(page, "g8").press("ArrowLeft");
  assert.notEqual(await styleOf(cell(page, "f8"), "outlineColor"), await styleOf(cell(page, "f8"), "backgroundColor"));
});

for (const rules of [
  "rows=0&cols=3&length=3", "rows=3&cols=3&length=0", "rows=3&cols=3&length=4", "rows=3&cols=3&length=4&rules=squares",
  "rows=1&cols=5&length=3&rules=squares", "rows=3&cols=3&length=1&rules=exact", "rows=3&cols=3&length=1&rules=caro",
  "rows=9&cols=9&length=4&rules=renju", "rows=9&cols=9&length=5&rules=renju_gravity", "rows=64&cols=64&length=32&rules=wrap",
]) {
  onPage(`a refusal is in the form's words: ${rules}`, `#${rules}`, async (page) => {
    await sees(page, "#message", "damaged");
    assert.doesNotMatch(await page.locator("#message").textContent(), /[`_[]|2D|picture/);
  });
}

onPage("hints, fouls and presets are in a player's words", CONNECT_FOUR, async (page) => {
  await press(page, "Hint");
  await sees(page, "#message", /^Hint: column \d looks best, [a-z ]+\.$/);
  await sees(page, "#lines", "69 ways to win");
  assert(await page.getByText("X is Black").isHidden());
  await page.locator("#preset").selectOption("Renju");
  assert(await page.getByText("X is Black").isVisible());
  assert.doesNotMatch(await page.locator("#preset").textContent(), /Teeko/);
});

const PHONE = { width: 360, height: 740 };

onPage("new rules bring the focus to the board, which stays put as the status changes", `${TIC_TAC_TOE}&rules=misere&level=hard`, async (page) => {
  await page.getByRole("button", { name: "Start with these rules" }).press("Enter");
  const focused = await page.locator(".cell:focus").boundingBox();
  assert(focused.y >= 0 && focused.y + focused.height <= PHONE.height);
  const top = () => page.locator("#board").evaluate((board) => board.offsetTop);
  const before = await top();
  await page.evaluate(() => (location.hash = "#rows=3&cols=3&length=3&rules=misere&moves=a1_b1_a2_b2_a3"));
  await sees(page, "#status", "made a line");
  assert.equal(await top(), before);
}, { viewport: PHONE });

onPage("forced colours keep the grid and the crosses", `${TIC_TAC_TOE}&moves=b2_a1`, async (page) => {
  assert.notEqual(await styleOf(cell(page, "b2"), "boxShadow"), "none");
  assert.notEqual(await styleOf(cell(page, "b2").locator("span"), "backgroundColor"), await styleOf(cell(page, "b2"), "backgroundColor"));
}, { forcedColors: "active" });

onPage("a wide board has coordinates", "#rows=5&cols=30&length=5", async (page) => {
  assert.equal(await styleOf(cell(page, "column 30, row 1"), "content", "::after"), '"30"');
  assert.equal(await styleOf(cell(page, "column 1, row 5"), "content", "::before"), '"5"');
});

onPage("under gravity, the pointer shows the column and where a piece lands", `${CONNECT_FOUR}&moves=2_2`, async (page) => {
  await cell(page, "column 2, row 6").hover();
  assert.equal(await page.locator(".aimed").count(), 6);
  assert.equal(await page.locator(".landing").getAttribute("aria-label"), "column 2, row 3, empty");
});

for (const [name, hash] of [
  ["3", `${TIC_TAC_TOE}&moves=b2_b3_a1_c3_a3_a2_c1&you=both`],
  ["7", `${CONNECT_FOUR}&moves=4_4_4_4_4_3_3_6_5_5_3_6`],
  ["19", "#rows=19&cols=19&length=5&rules=renju&moves=h10_k9_i10_l8_j12_m7_o5_e17_j11_n6"],
]) {
  for (const [screen, options] of Object.entries({
    phone: { viewport: PHONE, colorScheme: "dark" },
    sideways: { viewport: { width: 740, height: 360 } },
    desktop: { viewport: { width: 1200, height: 760 } },
    forced: { viewport: { width: 1200, height: 760 }, forcedColors: "active", colorScheme: "dark" },
  })) {
    onPage(`${name} columns fit the ${screen} screen`, hash, async (page) => {
      const overflow = (element) => element.scrollWidth - element.clientWidth;
      assert.deepEqual([await page.locator("html").evaluate(overflow), await page.locator("#frame").evaluate(overflow)], [0, 0]);
      for (const part of ["#board", "#new"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert(y + height <= options.viewport.height, `${part} ends at ${y + height}`);
      }
      if (!process.env.SCREENSHOTS) return;
      if (name === "7") await press(page, "Hint").then(() => sees(page, "#message", "Hint"));
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${screen}.png` });
    }, options);
  }
}
