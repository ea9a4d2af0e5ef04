// Python is several times the size of the rest of the site, so it is saved only by choice, and apart.

export const PYTHON_FOLDER = "pyodide/";

/** Its files have their version in their paths, so a stored one is never out of date. */
export const pythonShelf = (root: string): string => `halve-python-v1:${root}`;
