import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Parameter } from "../browser/parameters.ts";
import { namesIn } from "../browser/settings.ts";
import type { Link } from "../browser/use-link.ts";

interface Props<Value> {
  readonly name: string;
  readonly parameter: Parameter<Value>;
  readonly value: Value;
}

/** A form field for one setting. It keeps what is typed until its form is read. */
function SettingField<Value>({ name, parameter, value }: Props<Value>): JSX.Element {
  const { label, options, placeholder } = parameter;
  const text = parameter.write(value);
  const field = useRef<HTMLInputElement>(null);
  const shown = useRef(text);
  useLayoutEffect(() => {
    // Not at the start, when the field may hold what was typed before the script loaded.
    if (field.current && shown.current !== text) field.current.value = text;
    shown.current = text;
  }, [text]);

  if (options === undefined) {
    return (
      <label class="field">
        {label}
        <input
          ref={field}
          name={name}
          defaultValue={text}
          placeholder={placeholder}
          autocomplete="off"
        />
      </label>
    );
  }
  return (
    <label class="field">
      {label}
      <select name={name}>
        {options.map((option) => (
          <option key={option.text} value={option.text} selected={option.text === text}>
            {option.name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A field for each setting of a link. */
export function SettingFields<Settings>({ link }: { readonly link: Link<Settings> }): JSX.Element {
  const { schema, settings } = link;
  return (
    <>
      {namesIn(schema).map((name) => (
        <SettingField
          key={name}
          name={name}
          parameter={schema.parameters[name]}
          value={settings[name]}
        />
      ))}
    </>
  );
}
