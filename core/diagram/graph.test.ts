import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { registryWith, sharedRegistry } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { cardsOf } from "../links/cards";
import type { Registry } from "../registry/registry";
import { cameraFragment, opening, readCamera } from "./camera";
import { diagramOf } from "./diagram";
import { findCard } from "./find-card";
import { type Layout, layOut } from "./layout";
import type { Cards, Diagram, End } from "./model";
import { type DiagramView, filterList, flip, readView, routeOfView, turnPage, viewOf } from "./view";

const ref = ($ref: string) => ({ $ref });
const object = (uses: Record<string, string>) => ({
  properties: Object.fromEntries(Object.entries(uses).map(([name, to]) => [name, ref(`${to}.json`)])),
});

const allCards = (registry: Registry): Cards =>
  new Map(registry.documents.flatMap((each) => [...cardsOf(registry, each, "en")]).map((card) => [card.target, card]));

function draw(cards: Cards, view: DiagramView): Diagram {
  const subject = cards.get(view.schema ?? "");
  if (!subject) throw new Error(`No card for ${view.schema}`);
  return diagramOf(subject, cards, view);
}

function lines({ boxes, arrows }: Diagram): string[] {
  const text = (end: End) => {
    const box = boxes.find(({ id }) => id === end.box);
    return `${box?.role === "group" ? "group" : box?.name}${end.row === undefined ? "" : `.${box?.rows[end.row]?.label}`}`;
  };
  return arrows.map(({ from, to, kind }) => `${text(from)} ${kind} ${text(to)}`);
}

function overlaps({ boxes }: Layout) {
  return boxes.flatMap((a, index) =>
    boxes
      .slice(0, index)
      .filter((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height)
      .map((b) => `${a.id} ${b.id}`),
  );
}

describe("a diagram", () => {
  const shop = allCards(
    registryWith({
      "site.json": object({ shop: "shop" }),
      "shop.json": object({ last: "order" }),
      "order.json": object({ buyer: "person", payer: "person", parent: "order", note: "gone" }),
      "person.json": object({ home: "address", first: "order" }),
      "address.json": { type: "string" },
    }),
  );
  const start = [
    "order.buyer use person",
    "order.payer use person",
    "order.parent cycle order",
    "order.note unresolved gone.json",
    "person.first cycle order",
    "shop.last use order",
  ];

  it("has each neighbour once, and an arrow from each field that makes a use", () => {
    const diagram = draw(shop, viewOf("order"));
    expect(diagram.boxes.map(({ name }) => name)).toEqual(["order", "person", "gone.json", "shop"]);
    expect(lines(diagram)).toEqual(start);
  });

  it.each([
    ["show:address", "person.home use address"],
    ["users:shop", "site.shop use shop"],
    ["rows:person", "person cycle order"],
  ])("follows the switch %s", (key, added) => {
    expect(lines(draw(shop, flip(viewOf("order"), key))).filter((line) => !start.includes(line))).toEqual([added]);
  });

  it("tells schemas with one name apart by their paths", () => {
    const user = { title: "Order", ...object({ key: "id" }) };
    const cards = allCards(
      registryWith({ "v1.json": user, "v2.json": user, "x.json": ref("id.json"), "id.json": true }),
    );
    expect(draw(cards, viewOf("id")).boxes.map(({ origin }) => origin)).toEqual([undefined, "v1", "v2", undefined]);
  });

  it("wants only the cards that it draws", () => {
    const cards = new Map([["order", shop.get("order")]]);
    expect(draw(cards, viewOf("order")).wanted).toEqual(["person", "shop"]);
  });

  const users = Array.from({ length: 400 }, (_, n) => [`Üser${n}.json`, object({ key: "id" })]);
  const crowd = allCards(registryWith({ ...Object.fromEntries(users), "id.json": { type: "string" } }));
  const group = (view: DiagramView) => draw(crowd, view).boxes[1];

  it("groups hundreds of users, and reaches each on a page", () => {
    expect(lines(draw(crowd, viewOf("id")))).toEqual(["group use id"]);
    const pages = Array.from({ length: 29 }, (_, n) => group(turnPage(viewOf("id"), "users:id", n + 1))?.rows ?? []);
    expect(new Set(pages.flat().map(({ to }) => to)).size).toBe(400);
    expect(group(turnPage(viewOf("id"), "users:id", 999))?.paging?.page).toBe(29);
  });

  it("filters a group whatever the case and accents, and draws a member", () => {
    const view = flip(filterList(viewOf("id"), "users:id", "USER399 key"), "user:Üser399");
    expect(lines(draw(crowd, view))).toEqual(["group use id", "Üser399.key use group.key"]);
  });
});

describe("a layout", () => {
  it("has no overlap and runs from left to right, whatever is linked and opened", () => {
    const name = fc.nat(11).map((n) => `s${n}`);
    const graphs = fc.array(fc.array(name, { maxLength: 5 }), { minLength: 11, maxLength: 11 });
    const keys = fc.array(fc.tuple(fc.constantFrom("show", "users", "rows", "user"), name), {
      maxLength: 30,
      size: "max",
    });
    const law = fc.property(graphs, keys, (uses, flips) => {
      const files = uses.map((each, n) => [`s${n}.json`, object(Object.fromEntries(each.entries()))]);
      const view = flips.reduce((before, key) => flip(before, key.join(":")), viewOf("s0"));
      const layout = layOut(draw(allCards(registryWith(Object.fromEntries(files))), view));
      expect(overlaps(layout)).toEqual([]);
      const x = ({ box }: End) => layout.boxes.find(({ id }) => id === box)?.x ?? Number.NaN;
      for (const { from, to, kind, path } of layout.arrows) {
        expect(x(from) < x(to)).toBe(kind !== "cycle");
        expect(path).not.toContain("NaN");
      }
    });
    fc.assert(law, { seed: 1, numRuns: 100 });
  });

  it("keeps the anchor in place", () => {
    const diagram = draw(allCards(registryWith({ "a.json": object({ x: "b" }), "b.json": true })), viewOf("a"));
    expect(layOut(diagram, { id: "card:b", x: 7, y: 9 }).boxes[1]).toMatchObject({ x: 7, y: 9 });
  });

  it.skipIf(sharedIsAbsent)("opens every MCP 2025-11-25 definition with few boxes and no overlap", () => {
    const cards = allCards(sharedRegistry("corpus/mcp/schemas"));
    const targets = [...cards.keys()].filter((target) => target.startsWith("2025-11-25/"));
    expect(targets.length).toBeGreaterThan(100);
    for (const target of targets) {
      const layout = layOut(draw(cards, viewOf(target)));
      expect(layout.boxes.length, target).toBeLessThanOrEqual(25);
      expect(overlaps(layout), target).toEqual([]);
    }
  });
});

describe("an address", () => {
  it("restores a view", () => {
    const text = fc.string({ unit: "grapheme", minLength: 1 });
    const law = fc.property(text, text, text, (schema, key, filter) => {
      const view = turnPage(filterList(flip(viewOf(schema), key), key, filter), key, 3);
      expect(readView(new URL(routeOfView("en", view), "https://example.org").search)).toEqual(view);
    });
    fc.assert(law, { seed: 1 });
  });

  it("restores the camera, and passes over any other fragment", () => {
    const camera = { x: -40, y: 12, scale: 0.5 };
    expect([cameraFragment(camera), "#content", "#at=1,2,x"].map(readCamera)).toEqual([camera, undefined, undefined]);
  });

  it.each([
    ["a#/$defs/x", "a#/$defs/x"],
    ["a#/$defs/x/items", "a#/$defs/x"],
    ["a#/$defs/xy", "a"],
    ["a#", "a"],
    ["c#/d", "c#/d"],
    ["gone", undefined],
  ])("finds the card of %s", async (target, found) => {
    const registry = registryWith({ "a.json": { $defs: { x: { items: {} } } }, "c.json": true, "c#/d.json": true });
    const card = await findCard(target, async (path) => {
      const document = registry.document(path);
      return document && [...cardsOf(registry, document, "en")];
    });
    expect(card?.target).toBe(found);
  });
});

it("opens on the subject, at a size that can be read, where the whole doesn't fit", () => {
  const subject = { x: 0, y: 0, width: 344, height: 200 };
  const { x, scale } = opening({ ...subject, width: 3000 }, subject, { width: 360, height: 500 });
  expect(scale * 28).toBeGreaterThanOrEqual(24);
  expect(Math.abs(x - 172) + 172).toBeLessThanOrEqual(180 / scale);
});
