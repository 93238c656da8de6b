import {
  Binary,
  BookMarked,
  Braces,
  Brackets,
  ChevronDown,
  Layers,
  Library,
  List,
  Split,
  Type,
  Unlink,
} from "lucide-react";
import { memo } from "react";
import type { PlacedBox } from "@/core/diagram/layout";
import { hasSummary, headingHeight, MEASURES } from "@/core/diagram/measures";
import type { Box } from "@/core/diagram/model";
import { flip } from "@/core/diagram/view";
import { BoxRows } from "./box-rows";
import { CentreLink } from "./centre-link";
import { useControls } from "./context";
import { Name } from "./name";

const ICONS = {
  object: Braces,
  array: Brackets,
  union: Split,
  enum: List,
  text: Type,
  scalar: Binary,
  index: Library,
  group: Layers,
  unresolved: Unlink,
  "built-in": BookMarked,
};

export const BoxView = memo(function BoxView({ box }: { box: PlacedBox }) {
  const { words, view, change } = useControls();
  const { id, role, name, card, origin, fold, users, x, y, width, height } = box;
  const shape = shapeOf(box);
  const Icon = ICONS[shape];
  const label = role === "group" ? words.box.usersOf(name, card?.users.length ?? 0) : name;
  const isSentence = role === "subject" && name.length > 32 && name.includes(" ");
  const notes: Record<Box["role"], string | undefined> = {
    subject: shape === "index" ? words.box.definitions(card?.rows.length ?? 0) : card?.type,
    dependency: origin ?? card?.type,
    user: origin ?? card?.type,
    group: undefined,
    unresolved: words.legend.unresolved,
    "built-in": words.box.builtIn,
  };
  return (
    <fieldset
      aria-label={label}
      data-box={id}
      data-role={role}
      data-shape={shape}
      className="graph-box"
      style={{ translate: `${x}px ${y}px`, width, height }}
    >
      <div className="graph-heading" style={{ height: headingHeight(box) }} title={card?.summary || undefined}>
        <span className="graph-icon">
          <Icon />
        </span>
        <div className="graph-name">
          <h2 data-long={isSentence || undefined}>
            {role === "dependency" || role === "user" ? (
              <CentreLink target={box.target} name={name} />
            ) : (
              <span title={name}>
                {isSentence ? (
                  name
                ) : (
                  <Name text={role === "group" ? words.box.usedBy(card?.users.length ?? 0) : name} />
                )}
              </span>
            )}
          </h2>
          {role === "subject" && card?.path !== name && !isSentence && <p title={card?.path}>{card?.path}</p>}
        </div>
        <span className="graph-note" title={notes[role]}>
          <Name text={notes[role] ?? ""} />
        </span>
        {fold && (
          <button
            type="button"
            className="graph-fold icon-button"
            aria-expanded={fold.isOn}
            aria-label={words.box.fields(name)}
            title={words.box.fields(name)}
            onClick={() => change(flip(view, fold.key), id)}
          >
            <ChevronDown />
          </button>
        )}
        {users && (
          <button
            type="button"
            className="graph-port graph-users"
            aria-expanded={users.isOn}
            aria-label={words.box.usersOf(name, users.count)}
            title={words.box.usersOf(name, users.count)}
            onClick={() => change(flip(view, users.key), id)}
          >
            <span>{users.count}</span>
          </button>
        )}
      </div>
      {hasSummary(box) && (
        <div className="graph-summary" style={{ height: MEASURES.summary }} title={card?.summary}>
          <p>{card?.summary}</p>
        </div>
      )}
      <BoxRows box={box} label={label} />
    </fieldset>
  );
});

function shapeOf({ role, card }: Box): keyof typeof ICONS {
  return role === "group" || role === "unresolved" || role === "built-in" ? role : (card?.shape ?? "object");
}
