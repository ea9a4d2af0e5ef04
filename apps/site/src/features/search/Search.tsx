import { countOf } from "@halve/core";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { setParameter } from "../../platform/links/address.ts";
import type { Hit } from "./hits.ts";
import { type Outcome, useOutcome } from "./use-outcome.ts";
import "./search.css";

const PARAMETER = "q";

const FAILURE = import.meta.env.DEV
  ? "The dev server has no search index. It is made when the site is built."
  : "Search could not load. It needs a connection, unless the site is saved for offline use.";

function statusOf(query: string, outcome: Outcome | null): string {
  if (query === "") return "Try “invariant”, “overflow” or “worksheet”.";
  if (outcome === null) return "Searching…";
  if (outcome.hits === null) return FAILURE;
  if (outcome.hits.length === 0)
    return `Nothing found for “${outcome.query}”. Try fewer words, or other ones.`;
  return `${countOf(outcome.hits.length, "page")} found for “${outcome.query}”.`;
}

function HitView({ href, page, section, excerpt }: Hit): JSX.Element {
  return (
    <li>
      <a href={href}>
        {page}
        {section && <span> › {section}</span>}
      </a>
      <p>{excerpt.map((part, at) => (at % 2 === 1 ? <mark key={at}>{part}</mark> : part))}</p>
    </li>
  );
}

/** Searches as the reader types. The query is kept in the address, so Back returns to its results. */
export function Search(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const [query, setQuery] = useState("");
  const outcome = useOutcome(query);

  const follow = (text: string): void => {
    setParameter(PARAMETER, text || null);
    setQuery(text.trim());
  };

  useEffect(() => {
    if (!field.current) return;
    // What was typed before this script arrived outranks the link.
    field.current.value ||= new URL(location.href).searchParams.get(PARAMETER) ?? "";
    follow(field.current.value);
  }, []);

  /** Leaving the field puts a phone's keyboard away, which would cover the results. */
  const submit = (event: Event): void => {
    event.preventDefault();
    status.current?.focus();
  };

  return (
    <div class="site-search">
      <form onSubmit={submit}>
        <input
          ref={field}
          type="search"
          name={PARAMETER}
          aria-label="Search the site"
          autocapitalize="none"
          autocomplete="off"
          autofocus
          onInput={({ currentTarget }) => follow(currentTarget.value)}
        />
      </form>
      <p
        ref={status}
        role="status"
        tabIndex={-1}
        class={outcome?.hits === null ? "problem" : "note"}
      >
        {statusOf(query, outcome)}
      </p>
      {outcome?.hits === null && (
        // A browser remembers that a script failed to load until the page is loaded anew.
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      {Boolean(outcome?.hits?.length) && (
        <ol aria-label="Results">
          {outcome?.hits?.map((hit) => (
            <HitView key={hit.href} {...hit} />
          ))}
        </ol>
      )}
    </div>
  );
}
