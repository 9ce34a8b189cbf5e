import "./owner.css";
import key from "~icons/game-icons/skeleton-key";
import { useLoaded } from "../loading";
import { Icon } from "../ui/Icon";
import { checkOwnership, ownership } from "./ownership";

/** The way to the owner's page, which only the owner is shown. */
export function OwnerLink() {
  useLoaded(checkOwnership);
  if (!ownership.value?.owner) return null;
  return (
    <a class="button owner-link" href="owner">
      <Icon of={key} /> <span>Owner’s page</span>
    </a>
  );
}
