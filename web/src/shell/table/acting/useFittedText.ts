import { useLayoutEffect, useRef } from "preact/hooks";

/** The values of `data-fit`, from the roomiest. status.css says what each gives up. */
const FITS = ["", "small", "small spare", "least spare", "least spare bare"];

/** Gives a box the first `data-fit` with which it keeps to its `min-height`. Nothing is ever cut. */
export function useFittedText(contents: unknown[]) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    function fit() {
      for (const step of FITS) {
        element.dataset.fit = step;
        const room = Number.parseFloat(getComputedStyle(element).minHeight);
        if (element.getBoundingClientRect().height < room + 0.1) return;
      }
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, contents);
  return box;
}
