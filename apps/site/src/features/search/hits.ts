/** A page, as Pagefind reports it. */
export interface FoundPage {
  readonly meta: { readonly title: string };
  readonly sub_results: readonly FoundSection[];
}

interface FoundSection {
  readonly title: string;
  readonly url: string;
  /** Escaped text, with each word that matched inside `<mark>`. */
  readonly excerpt: string;
  readonly weighted_locations: readonly { readonly balanced_score: number }[];
}

export interface Hit {
  readonly href: string;
  readonly page: string;
  /** Null at the top of a page. */
  readonly section: string | null;
  /** Plain text, of which every second part is a word that matched. */
  readonly excerpt: readonly string[];
}

interface Candidate {
  readonly hit: Hit;
  /** How many of the query's words the excerpt shows. */
  readonly shown: number;
  readonly score: number;
}

/** Pagefind shortens an unknown word until it matches, if need be to one letter. That is too far. */
const SHORTEST_STEM = 3;

function lettersOf(word: string): string {
  return word
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

function candidateOf(page: string, found: FoundSection, stems: readonly string[]): Candidate {
  const excerpt = found.excerpt
    .split(/<\/?mark>/)
    .map((part) => part.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
  const matched = excerpt.filter((_, at) => at % 2 === 1).map(lettersOf);
  return {
    hit: { href: found.url, page, section: found.title === page ? null : found.title, excerpt },
    shown: stems.filter((stem) => matched.some((word) => word.includes(stem))).length,
    score: found.weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0),
  };
}

/** Each page at its best section. Those that show more of the query come first. */
export function hitsOf(query: string, pages: readonly FoundPage[]): Hit[] {
  const words = query.split(/\s+/).map(lettersOf).filter(Boolean);
  const stems = words.map((word) => word.slice(0, SHORTEST_STEM));
  return pages
    .flatMap(({ meta, sub_results }) =>
      sub_results
        .map((section) => candidateOf(meta.title, section, stems))
        .filter(({ shown }) => shown > 0)
        .sort((first, second) => second.shown - first.shown || second.score - first.score)
        .slice(0, 1),
    )
    .sort((first, second) => second.shown - first.shown)
    .map(({ hit }) => hit);
}
