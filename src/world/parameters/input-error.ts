/** A fault in what a user supplied. Each line of the message gives the place, the cause and, where known, the cure. */
export class InputError extends Error {
  override name = "InputError";
}

/** Edits (insert, delete, replace) between two words: Levenshtein's distance. */
function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    above = row;
  }
  return above[b.length];
}

/** A sentence that offers the choice nearest to a mistyped word, or all of them when none is near. */
export function suggest(word: string, choices: readonly string[]): string {
  const typed = word.slice(0, 100).toLowerCase();
  const [nearest] = choices
    .map((choice) => ({ choice, distance: editDistance(typed, choice.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest && nearest.distance <= Math.max(2, typed.length / 3)) return `Did you mean "${nearest.choice}"?`;
  return `Choose from: ${choices.join(", ")}.`;
}
