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
import { Button } from "../ui/button";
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
  const { words, switchOf } = useControls();
  const { id, role, name, card, origin, fold, users, x, y, width, height } = box;
  const shape = shapeOf(box);
  const Icon = ICONS[shape];
  const label = role === "group" ? words.box.usersOf(name, card?.users.length ?? 0) : name;
  const heading = role === "group" ? words.box.usedBy(card?.users.length ?? 0) : name;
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
              <span title={name}>{isSentence ? name : <Name text={heading} />}</span>
            )}
          </h2>
          {role === "subject" && card?.path !== name && !isSentence && <p title={card?.path}>{card?.path}</p>}
        </div>
        <span className="graph-note" title={notes[role]}>
          <Name text={notes[role] ?? ""} />
        </span>
        {fold && (
          <Button className="graph-fold icon-button" label={words.box.fields(name)} {...switchOf(fold, id)}>
            <ChevronDown />
          </Button>
        )}
        {users && (
          <Button
            className="graph-port graph-users"
            label={words.box.usersOf(name, users.count)}
            {...switchOf(users, id)}
          >
            <span>{users.count}</span>
          </Button>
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
