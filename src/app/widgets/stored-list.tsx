/** A page that lists what the browser keeps, with its loading, empty and failed states. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language.ts";
import { useShortcuts } from "./focus.ts";

/** What a row calls once it has changed the store, or has failed to use it. */
export interface ListActions {
  refresh(): void;
  fail(error: Error): void;
}

interface Props<Item> {
  title: string;
  /** The button that opens a file instead. */
  opener: JSX.Element;
  /** What is said of an empty list, before the cause of a failure, and under a list that has items. */
  none: string;
  failed: string;
  footnote?: string;
  list(): Promise<Item[]>;
  row(item: Item, actions: ListActions): JSX.Element;
  onLeave(): void;
}

export function StoredList<Item>(props: Props<Item>): JSX.Element {
  const { title, opener, none, failed, footnote, list, row, onLeave } = props;
  const [items, setItems] = useState<Item[]>();
  const [problem, setProblem] = useState<string>();
  const fail = (error: Error): void => setProblem(error.message);
  const refresh = (): void => void list().then(setItems, fail);
  useEffect(refresh, []);
  useShortcuts({ Escape: onLeave });
  return (
    <main class="page past">
      <header class="bar">
        <h1>{title}</h1>
        <p class="muted">{t("past.about")}</p>
        {opener}
        <button onClick={onLeave}>
          {t("toMenu")} <kbd>Esc</kbd>
        </button>
      </header>
      {problem !== undefined && (
        <p class="empty" role="alert">
          ⚠ {failed} {problem}
        </p>
      )}
      {!items && problem === undefined && <p class="empty">{t("loading")}</p>}
      {items?.length === 0 && <p class="empty">{none}</p>}
      <ul class="drives">{items?.map((item) => row(item, { refresh, fail }))}</ul>
      {footnote && items?.[0] && <footer class="muted">{footnote}</footer>}
    </main>
  );
}
