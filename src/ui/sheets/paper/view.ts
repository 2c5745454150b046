/** A character as `paper.hbs` draws them. */
import { type Character, isCelestial } from "../../../models/documents.ts";
import { serviceOf } from "../../../models/superiors.ts";
import { t } from "../../../platform/text.ts";
import { bondsOf } from "../../../play/bonds/bonds.ts";
import { shownName } from "../../../play/characters/identity.ts";
import { htmlAsText } from "../../../play/preparing/text-as-html.ts";
import { ritesOf } from "../../../play/symphony/rites.ts";
import { balanceOf } from "../../../rules/ledger.ts";
import { sum } from "../../../rules/vocabulary.ts";
import { modeUI } from "../../mode.ts";
import { bondRow } from "../../parts/bond-view.ts";
import { present } from "../../parts/controls.ts";
import { epithets } from "../../parts/epithets.ts";
import { balanceText } from "../../parts/ledger-view.ts";
import type { trackView } from "../../parts/track-view.ts";
import { sortedItems } from "../character/item-list.ts";
import { inBrief } from "../character/overview.ts";
import { effectList } from "../effect-list.ts";
import { enrich } from "../prose.ts";
import { clipped, fitted, type PaperList } from "./fit.ts";

/** What a mode of play puts on paper. */
export interface PaperFigures {
  realms?: object[];
  tracks?: (ReturnType<typeof trackView> & { name: string })[];
  stats?: object[];
  damage?: object[];
  lists: PaperList[];
}

type Track = NonNullable<PaperFigures["tracks"]>[number];

/** In millimetres, as `paper.hbs` sets them. A `longHead` is one whose name, epithets or Essence take further lines. */
const HEIGHTS = { head: 66, longHead: 26, damage: 24, trackTitle: 7, trackRow: 13, allTracks: 120 };
const BOXES_IN_A_ROW = 20;

/** A tier that does not fit on what is left of a row starts the next. */
function trackHeight({ tiers }: Track): number {
  const sizes = tiers.map(({ size }) => size);
  const rows = sum(sizes) <= BOXES_IN_A_ROW ? 1 : sum(sizes.map((size) => Math.ceil(size / BOXES_IN_A_ROW)));
  return HEIGHTS.trackTitle + rows * HEIGHTS.trackRow;
}

/** The worn body's track, then as many others as there is room for. The rest are given in words. */
function tracksShown(tracks: Track[], wornId: string): Track[] {
  let room = HEIGHTS.allTracks;
  return tracks
    .toSorted((a, b) => Number(b.key === wornId) - Number(a.key === wornId))
    .filter((track, index) => (room -= trackHeight(track)) >= 0 || index === 0);
}

const textList = (title: string, texts: string[]): PaperList => ({
  title,
  rows: texts.filter(Boolean).map((name) => ({ name })),
});

/** A track that there is no room to draw: each degree's boxes, with those that are crossed. */
const trackRow = ({ name, tiers }: Track) => ({
  name,
  detail: tiers
    .filter(({ boxes }) => boxes.length)
    .map(({ label, boxes }) => {
      const crossed = boxes.filter(({ wound }) => wound).length;
      const values = { label, from: boxes[0]?.number ?? 0, to: boxes.at(-1)?.number ?? 0, crossed };
      return t(crossed ? "Paper.tierCrossed" : "Paper.tier", values);
    })
    .join(" · "),
});

/** Paper is handed round, so it has neither secret passages nor the GM's notes. */
async function paragraphsOf(html: string): Promise<string[]> {
  const blocks = (await enrich(html)).split(/<\/(?:p|li|h\d|tr|div)>|<br\b[^>]*>/i);
  return blocks.map(htmlAsText);
}

async function otherLists(actor: Character): Promise<PaperList[]> {
  const mode = modeUI().sheet;
  const { notes, appearance, biography } = actor.system;
  const stowed = sortedItems(actor, "weapon").filter(({ system }) => !system.equipped);
  return [
    {
      title: t("Paper.stowed"),
      rows: stowed.map((weapon) => {
        const { details = [], target } = mode.weaponRow(actor, weapon);
        return { name: weapon.name, detail: present(...details).join(" · "), target };
      }),
    },
    effectList(actor, false),
    ...(["vessel", "role", "discord", "armor", "gear"] as const).map((type) =>
      textList(t(`List.${type}.title`), sortedItems(actor, type).map(inBrief)),
    ),
    textList(
      t("Field.rites"),
      ritesOf(actor).map(({ line }) => line),
    ),
    textList(t("Service.box.dissonance"), [serviceOf(actor.system.superior).dissonance]),
    textList(t("Oath.title"), isCelestial(actor) ? actor.system.oaths : []),
    textList(
      t("Modifier.dissonance"),
      notes.map(({ reason }) => reason || t("Dissonance.noReason")),
    ),
    { title: t("Bond.title"), rows: bondsOf(actor).map((held) => bondRow(held)) },
    textList(t("Field.appearance"), appearance.split("\n")),
    { ...textList(t("Paper.biography"), await paragraphsOf(biography)), prose: true },
  ];
}

export async function paperView(actor: Character) {
  const mode = modeUI().sheet;
  const { lists, tracks: all = [], ...figures } = mode.onPaper(actor);
  const { essence, wornId, side } = actor.system;
  const tracks = tracksShown(all, wornId);
  const [name, titles] = [shownName(actor), [t(`Side.${side}`), ...epithets(actor)].join(" · ")];
  const isLongName = name.length > 24;
  const isLong = isLongName || titles.length > 60 || essence.max > 24;
  const taken =
    HEIGHTS.head +
    (isLong ? HEIGHTS.longHead : 0) +
    (figures.damage ? HEIGHTS.damage : 0) +
    sum(tracks.map(trackHeight));
  const undrawn = { title: t("Paper.otherTracks"), rows: all.filter((track) => !tracks.includes(track)).map(trackRow) };
  const points = mode.budget(actor).shares.at(-1);
  return {
    ...figures,
    name: clipped(name, 120),
    isLongName,
    epithets: clipped(titles, 200),
    points: points && `${points.label}: ${balanceText(balanceOf(points.ledger).left)}`,
    essence: {
      label: t("Sheet.essence", { value: essence.value, max: essence.max }),
      pips: Array.from({ length: essence.max }, (_, index) => ({ spent: index >= essence.value })),
    },
    tracks: tracks.map((track) => ({ ...track, name: isCelestial(actor) && clipped(track.name, 80) })),
    ...fitted([...lists, undrawn, ...(await otherLists(actor))], taken),
  };
}
