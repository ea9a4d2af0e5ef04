import { countOf } from "@halve/core";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../../platform/language/choice.ts";
import { setParameter } from "../../platform/links/address.ts";
import { find, type Hit } from "./find.ts";
import "./search.css";

/** A pause in typing. */
const PAUSE_MS = 200;

interface SearchResult {
  readonly query: string;
  /** Null if the index could not be loaded. */
  readonly hits: readonly Hit[] | null;
}

/** The last search to have ended, which may be for an earlier query. Null before the first. */
function useSearch(query: string): SearchResult | null {
  const language = useLanguage();
  const [result, setResult] = useState<SearchResult | null>(null);

  useEffect(() => {
    if (query === "" || language === null) return setResult(null);
    let isWanted = true;
    const timer = setTimeout(async () => {
      const hits = await find(query, language).catch(() => null);
      if (isWanted) setResult({ query, hits });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query, language]);

  return result;
}

const PARAMETER = "q";

const FAILURE = import.meta.env.DEV
  ? "The dev server has no search index. It is made when the site is built."
  : "Search could not load. It needs a connection, unless the site is saved for offline use.";

function statusOf(query: string, result: SearchResult | null): string {
  if (query === "") return "Try “invariant”, “overflow” or “worksheet”.";
  if (result === null) return "Searching…";
  if (result.hits === null) return FAILURE;
  if (result.hits.length === 0)
    return `Nothing found for “${result.query}”. Try fewer words, or other ones.`;
  return `${countOf(result.hits.length, "page")} found for “${result.query}”.`;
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
  const result = useSearch(query);
  const hasFailed = result?.hits === null;
  const hits = result?.hits ?? [];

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
      <p ref={status} role="status" tabIndex={-1} class={hasFailed ? "problem" : "note"}>
        {statusOf(query, result)}
      </p>
      {hasFailed && (
        // A browser remembers that a script failed to load until the page is loaded anew.
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      {hits.length > 0 && (
        <ol class="link-list" aria-label="Results">
          {hits.map((hit) => (
            <HitView key={hit.href} {...hit} />
          ))}
        </ol>
      )}
    </div>
  );
}
