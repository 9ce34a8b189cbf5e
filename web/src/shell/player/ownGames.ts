import { useEffect, useState } from "preact/hooks";
import type { OwnGames } from "../../generated/api";
import { type ApiError, api } from "../api";
import { arrive } from "./arrival";
import { loadMe, me } from "./me";

const REFRESH_EVERY = 5000;

/** The player's tables and that many results, kept fresh while the page can be seen. */
export function useOwnGames(results: number) {
  const [state, setState] = useState<{ games?: OwnGames; error?: string }>({});
  useEffect(() => {
    let [wanted, loading] = [true, false];
    async function load() {
      await arrive();
      if (me.value === undefined) await loadMe();
      const route = `/player/games?results=${results}`;
      return me.value ? api<OwnGames>(route, { asPlayer: true }) : undefined;
    }
    async function refresh() {
      if (loading || document.hidden) return;
      loading = true;
      try {
        const games = await load();
        if (wanted) setState({ games });
      } catch (error) {
        const { status, message } = error as ApiError;
        if (status === 401) await loadMe().catch(() => {});
        if (wanted) setState(({ games }) => (status === 401 ? {} : { games, error: message }));
      }
      loading = false;
    }
    /** Another tab may have signed in meanwhile. */
    const comeBack = () => !document.hidden && loadMe().then(refresh, refresh);
    void refresh();
    const timer = setInterval(refresh, REFRESH_EVERY);
    document.addEventListener("visibilitychange", comeBack);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", comeBack);
    };
  }, [results]);
  return state;
}
