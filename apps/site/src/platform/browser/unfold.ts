/** Not every browser opens a closed fold to show what an address points at. */
export function unfold(id: string): void {
  document.getElementById(id)?.closest("details")?.setAttribute("open", "");
}

export function unfoldAndShow(id: string): void {
  unfold(id);
  document.getElementById(id)?.scrollIntoView();
}
