import "./pages.css";
import { createPortal } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pace } from "../../settings";
import { canSpeak, readsAloud, speak } from "../../sound/voice";
import { type Page, timeToRead, wordsOf } from "./story";

interface Props {
  pages: Page[];
  /** Each page turns by itself once there has been time to read it. */
  turns?: boolean;
  /** A voice may read it. */
  spoken?: boolean;
  /** Nobody can touch it. */
  unattended?: boolean;
  onClose(): void;
}

/** Pages over the whole screen. A tap anywhere turns one, and Escape closes them all. */
export function Pages({ pages, turns, spoken, unattended, onClose }: Props) {
  const [at, setAt] = useState(0);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const page = pages[at] as Page;
  const isLast = at === pages.length - 1;
  const turn = () => (isLast ? onClose() : setAt(at + 1));
  const hasVoice = spoken && canSpeak.value;
  const aloud = hasVoice && readsAloud.value === "on";
  const time = timeToRead(page) * pace.value;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.focus();
    // Closing, unlike removal, hands the focus back.
    return () => element?.close();
  }, []);

  useEffect(() => {
    let current = true;
    const speech = aloud ? speak(wordsOf(page)) : undefined;
    const read = new Promise((done) => setTimeout(done, time));
    if (turns) void Promise.all([read, speech?.ended]).then(() => current && turn());
    return () => {
      current = false;
      speech?.stop();
    };
  }, [at, aloud]);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has its buttons, and Escape
    <dialog
      ref={dialog}
      class="story stays-dark"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={onClose}
      onClick={({ target }) => (target as Element).closest("button") || turn()}
    >
      <div key={at} class="story-art">
        {page.art}
      </div>
      <div class="story-words">
        <div aria-live="polite">
          <p class="eyebrow">{page.heading}</p>
          <h2 id={`${id}-title`}>{page.title}</h2>
          <div id={`${id}-text`}>
            <p class="story-text">{page.text}</p>
            {page.goal && <p class="story-goal">{page.goal}</p>}
          </div>
        </div>
        {!unattended && (
          <div class="actions">
            <button type="button" class="button primary" onClick={turn}>
              {isLast ? "To the table" : "Next"}
            </button>
            {!isLast && (
              <button type="button" class="button" onClick={onClose}>
                Skip
              </button>
            )}
            {hasVoice && (
              <button
                type="button"
                class="button"
                onClick={() => (readsAloud.value = aloud ? "off" : "on")}
              >
                {aloud ? "Stop reading" : "Read aloud"}
              </button>
            )}
          </div>
        )}
      </div>
      {turns && !aloud && (
        <div key={`time-${at}`} class="story-time" style={{ animationDuration: `${time}ms` }} />
      )}
    </dialog>,
    document.body,
  );
}
