import type { ValidateOptions } from "@/core/schema/options";
import { useControls } from "../context";

const FORMATS = ["all", "none"] as const;

interface Props {
  options: ValidateOptions;
  disabled: boolean;
}

export function Switches({ options: { lenient = false, formats }, disabled }: Props) {
  const { words, dispatch } = useControls();
  const set = (change: ValidateOptions) => dispatch({ type: "edit", change });
  return (
    <div className="pane-footer flex-wrap gap-x-5">
      <label title={words.switches.lenientHint} className="flex min-h-7 cursor-pointer items-center gap-2">
        <input
          type="checkbox"
          aria-describedby="lenient-hint"
          className="size-4 accent-accent"
          checked={lenient}
          disabled={disabled}
          onChange={({ target }) => set({ lenient: target.checked })}
        />
        {words.switches.lenient}
      </label>
      <span id="lenient-hint" hidden>
        {words.switches.lenientHint}
      </span>
      <span className="flex items-center gap-1">
        <label htmlFor="formats">{words.switches.formats}</label>
        <select
          id="formats"
          className="quiet-select h-7 text-xs"
          value={formats ?? ""}
          disabled={disabled}
          onChange={({ target }) => set({ formats: FORMATS.find((each) => each === target.value) })}
        >
          <option value="">{words.switches.byDialect}</option>
          {FORMATS.map((each) => (
            <option key={each} value={each}>
              {words.switches[each]}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}
