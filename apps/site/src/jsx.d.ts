// Every component returns this type, so it is declared once and needs no import.
declare namespace JSX {
  type Element = import("preact").JSX.Element;
}
