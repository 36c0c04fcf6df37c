import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchBrowser } from "../../../../../testing/browser.js";
import { tempFolder } from "../../../../../testing/temp-folder.js";
import { html } from "./page.js";

const TEXT = "Plan\n\nA CNN is trained by RL on QZX, and RL wins.";
const PHONE = { viewport: { width: 320, height: 480 }, isMobile: true, hasTouch: true };

function render(documents, words = "reinforcement learning") {
  const answers = {
    CNN: { status: "defined", expansion: "convolutional neural network", confidence: 1 },
    RL: {
      status: "retrieved",
      expansion: words,
      confidence: 0.9,
      evidence: { source: `notes on ${words}`, similarity: 0.5 },
      alternatives: [{ expansion: `no ${words}`, confidence: 0.05 }],
    },
    QZX: { status: "unknown", alternatives: [{ expansion: "quartz", confidence: 0.3 }] },
  };
  const articles = documents.map(({ id = "a.txt", ...document }, index) => {
    const mentions = [...document.text.matchAll(/CNN|RL|QZX/g)].map(({ 0: text, index }) => ({
      ...answers[text],
      text,
      start: index,
      end: index + text.length,
    }));
    return html.result({ id, mentions }, index, document);
  });
  return articles.join("") + html.end(documents.length);
}

test("an explanation is written once, however many mentions it has", () => {
  const copies = (count) => render([{ text: "RL ".repeat(count) }]).split("reinforcement").length;
  expect(copies(1000)).toBe(copies(1));
});

describe.skipIf(!CHROMIUM)("in Chromium (on the PATH, or named by SDU_CHROMIUM)", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Opens a page, which must not log, fail or ask for anything. */
  async function open(source, options = {}) {
    const page = await browser.newPage(options);
    const url = pathToFileURL(tempFolder({ "a.html": source })("a.html")).href;
    const events = [];
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("request", (request) => events.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(events).toEqual([url]);
    });
    await page.goto(url);
    return { page, tooltip: page.getByRole("tooltip"), mentions: page.locator(".text a") };
  }

  test("hovering explains an acronym, until the pointer leaves it and its tooltip", async () => {
    const { page, tooltip, mentions } = await open(render([{ text: TEXT }]));
    await mentions.nth(3).hover();
    expect(await tooltip.innerText()).toBe(
      "RL reinforcement learning\nRetrieved, 90% sure · 2 uses\n" +
        "Source: notes on reinforcement learning, similarity 0.50\n" +
        "Alternatives: no reinforcement learning (5%)",
    );
    await tooltip.hover();
    await page.waitForTimeout(400);
    expect(await tooltip.isVisible()).toBe(true);
    await page.mouse.move(0, 0);
    await tooltip.waitFor({ state: "hidden" });
  });

  test("Tab explains, Escape dismisses, and Enter goes to the glossary", async () => {
    const { page, tooltip, mentions } = await open(render([{ text: TEXT }, { text: TEXT }]));
    await mentions.nth(5).focus();
    await page.keyboard.press("Tab");
    expect(await tooltip.innerText()).toMatch(/^QZX Meaning unknown.*Perhaps: quartz \(30%\)$/s);
    await page.keyboard.press("Escape");
    expect(await tooltip.isVisible()).toBe(false);
    await page.keyboard.press("Enter");
    expect(await page.locator("#d2 :target dt").innerText()).toBe("QZX");
  });

  test("on a phone, a tap explains, and nothing leaves the screen", async () => {
    const text = `${"x".repeat(300)} ${"some RL ".repeat(300)}`;
    const source = render([{ id: "n".repeat(200), text }], "w".repeat(150));
    const { page, tooltip, mentions } = await open(source, PHONE);
    for (const at of [0, 3, 150, 299]) {
      await mentions.nth(at).tap();
      const { x, y, width, height } = await tooltip.boundingBox();
      expect(Math.min(x, y, 320 - x - width, 480 - y - height)).toBeGreaterThanOrEqual(0);
      expect(await page.evaluate("[document.documentElement.scrollWidth, location.hash]")).toEqual([
        320,
        "",
      ]);
      await page.touchscreen.tap(2, 2);
      await tooltip.waitFor({ state: "hidden" });
    }
  });

  test("without JavaScript, a first use has a title, and every use leads to its entry", async () => {
    const { page, mentions } = await open(render([{ text: TEXT }]), { javaScriptEnabled: false });
    expect(await mentions.nth(1).getAttribute("title")).toBe("reinforcement learning");
    await mentions.nth(3).click();
    expect(await page.locator(":target").innerText()).toMatch(/^RL reinforcement learning/);
  });

  test("a screen reader gets the headings, and a description of each mention", async () => {
    const regions = [{ kind: "heading", start: 0, end: 4 }];
    const { page } = await open(render([{ text: TEXT, regions }]));
    expect(await page.getByRole("heading").allTextContents()).toEqual([
      "a.txt",
      "Plan",
      "Glossary",
    ]);
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const links = nodes.filter(({ role, name }) => role.value === "link" && name.value === "RL");
    const description = expect.stringMatching(/reinforcement learning Retrieved, 90% sure/);
    expect(links.map((link) => link.description.value)).toEqual([description, description]);
  });

  test("the statuses differ in their underlines, and print is black on white even in the dark", async () => {
    const { page, tooltip, mentions } = await open(render([{ text: TEXT }]), {
      colorScheme: "dark",
    });
    const style = (selector, name) =>
      page.$eval(selector, (element, key) => getComputedStyle(element)[key], name);
    const underlines = ["defined", "retrieved", "unknown"].map((status) =>
      style(`a.${status}`, "textDecorationStyle"),
    );
    expect(await Promise.all(underlines)).toEqual(["solid", "dotted", "wavy"]);
    expect(await style("body", "backgroundColor")).toBe("rgb(22, 24, 28)");
    await mentions.first().focus();
    await page.emulateMedia({ media: "print" });
    expect(await style("body", "color")).toBe("rgb(0, 0, 0)");
    expect(await style("body", "backgroundColor")).toBe("rgb(255, 255, 255)");
    expect(await tooltip.isVisible()).toBe(false);
  });

  test("markup in a text, a name or a meaning stays text", async () => {
    const markup = `"'></title></script><img src=x><b>&amp;`;
    const source = render([{ id: markup, text: `${markup} RL` }], markup);
    const { page, tooltip, mentions } = await open(source);
    expect(await mentions.getAttribute("title")).toBe(markup);
    await mentions.hover();
    expect((await tooltip.innerText()).split(markup)).toHaveLength(4);
    expect(await page.title()).toBe(`Acronyms: ${markup}`);
    expect(await page.locator(".text").innerText()).toBe(`${markup} RL`);
    expect(await page.locator("img, b").count()).toBe(0);
  });
});
