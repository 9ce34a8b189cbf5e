import "./owner.css";
import { Seascape } from "../art/Seascape";
import { useLoaded } from "../loading";
import { useTitle } from "../router";
import { Credits, ErrorPage, Loading } from "../ui/Page";
import { NoticeServices } from "./NoticeServices";
import { checkOwnership, ownership, refusal } from "./ownership";
import { Reach } from "./Reach";
import { Safekeeping } from "./Safekeeping";
import { Shelf } from "./Shelf";
import { Tables } from "./Tables";

export function OwnerPage() {
  const { error } = useLoaded(checkOwnership);
  useTitle("Owner’s page");
  if (error) return <ErrorPage reason={error} />;
  if (!ownership.value) return <Loading />;
  if (!ownership.value.owner) return <Locked />;
  return (
    <>
      <header class="hero owner-hero stays-dark">
        <Seascape />
        <div class="hero-words">
          <h1>Owner’s page</h1>
          <p>You keep this house. Open its doors to your friends, and look after their tables.</p>
          <a class="button" href="./">
            Back to the games
          </a>
        </div>
      </header>
      <main class="home">
        <Reach />
        <Tables />
        <Shelf />
        <NoticeServices />
        <Safekeeping />
      </main>
      <footer>
        <Credits />
      </footer>
    </>
  );
}

function Locked() {
  return (
    <main class="error-page stays-dark">
      <Seascape />
      <h1>This door is locked</h1>
      <p role="alert">
        {refusal.value ??
          "This page is for whoever runs the server. On the computer that runs Elder Table, start it once more, or run: eldertable owner"}
      </p>
      <a class="button primary" href="./">
        Back to the games
      </a>
    </main>
  );
}
