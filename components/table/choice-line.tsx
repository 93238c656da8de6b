import { useState } from "react";
import { Breakable } from "../ui/breakable";
import { Button } from "../ui/button";
import { useEarlyInput } from "../ui/use-early-input";
import { Details, Links } from "./details";
import { AFTER_DOTS, type LineProps } from "./row-line";
import type { SentChoice } from "./sent";

interface Props extends LineProps {
  choice: SentChoice;
  offered: readonly number[];
  picked: number;
}

/** Past this many, variants are easier to find in a list. */
const MOST_BUTTONS = 24;

/** The variants of a union, of which the picked one has its rows below. */
export function ChoiceLine({ choice: { path, heading, variants }, offered, picked, nesting, change, text }: Props) {
  const [expanded, setExpanded] = useState(false);
  const pick = (index: number) => change(({ picks }) => ({ picks: new Map(picks).set(path, index) }));
  const list = useEarlyInput<HTMLSelectElement>(`${picked}`, (value) => pick(Number(value)));
  const variant = variants[picked];
  const name = path ? `${path}: ${heading}` : heading;
  return (
    <tr className="choice" data-nesting={nesting}>
      <td colSpan={4}>
        <p className="choice-heading">
          {path && (
            <span className="path">
              <Breakable text={path} at={AFTER_DOTS} />
            </span>
          )}
          {heading}
          <Links links={variant?.links} />
        </p>
        {variants.length > MOST_BUTTONS ? (
          <select
            ref={list}
            className="field"
            aria-label={name}
            value={picked}
            onChange={({ target }) => pick(Number(target.value))}
          >
            {offered.map((index) => (
              <option key={index} value={index}>
                {variants[index]?.label}
              </option>
            ))}
          </select>
        ) : (
          <fieldset aria-label={name}>
            {offered.map((index) => (
              <Button key={index} aria-pressed={index === picked} onClick={() => pick(index)}>
                {variants[index]?.label}
              </Button>
            ))}
          </fieldset>
        )}
        {variant && (
          <div className="variant">
            <Details details={variant} expanded={expanded} onToggle={() => setExpanded(!expanded)} text={text} />
          </div>
        )}
      </td>
    </tr>
  );
}
