import { expect, test } from "vitest";
import { markdownSummary, renderMarkdown } from "./render";

test.each([
  ["Plain words.", "<p>Plain words.</p>"],
  ["A `name` in **bold**", "<p>A <code>name</code> in <strong>bold</strong></p>"],
  ["<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"],
  ["[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"],
  ["![x](https://a.example/x.png)", '<p>!<a href="https://a.example/x.png" rel="nofollow noreferrer">x</a></p>'],
  ["See [`_meta`](/basic#meta) and [this](//a.example)", "<p>See <code>_meta</code> and this</p>"],
  ["# Title", "<p><strong>Title</strong></p>"],
  ["```html\n<b>\n```", "<pre><code>&lt;b&gt;</code></pre>"],
  ["See package.json", "<p>See package.json</p>"],
])("renders %j", (text, html) => expect(renderMarkdown(text)).toBe(html));

test("a summary is the first paragraph as text, cut at a word", () => {
  expect(markdownSummary("A [link](https://a.example) and\n`code`.\n\nMore.")).toBe("A link and code.");
  expect(markdownSummary("one two three", 9)).toBe("one two…");
});
