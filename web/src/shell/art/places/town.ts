/** The buildings of a town by night. Each keeps its subject between x -55 and 55. */

import { fill, flat, glow, line, oval, place, times } from "../drawing/ink";
import { BONE, BRASS, INK, shade, tint } from "../drawing/palette";
import {
  arch,
  birds,
  both,
  box,
  clouds,
  cobbles,
  deadTree,
  fog,
  graves,
  LAMPLIGHT,
  lit,
  moon,
  pool,
  rain,
  ridge,
  roof,
  seenThrough,
  skyline,
  stars,
  streetLamp,
  type View,
  type Weather,
  walker,
  wall,
  windows,
} from "./scenery";

const BRICK = "#9a5844";
const STONE = "#9a9a94";
const PLASTER = "#c8b48c";

const townscape = (weather: Weather, moonX: number) =>
  stars(weather.light) +
  moon(moonX, 48, 24, weather.light) +
  clouds(weather) +
  skyline(134, 0.8, weather.haze(0.66), 3) +
  fog(140, weather.light, 0.25) +
  skyline(164, 1.5, weather.haze(0.3), 8);
const doorway = (x: number, y: number, width: number, height: number) =>
  glow(x, y + height / 2, width * 2.4, LAMPLIGHT, 0.55) + lit(arch(x, y, width, height));
const house = (weather: Weather, x: number, size: number, colour: string) =>
  place(
    x,
    168 * (1 - size),
    size,
    0,
    wall(weather, "M-24 168v-44h-4V88L0 56l28 32v36h-4v44z", colour) +
      roof(weather, "M-33 90L0 50l12 15V52h7v21l14 17h-6L0 60-27 90z") +
      line("M-28 124h56M-26 92h52", 1.6) +
      windows(-14, 100, 3, 1, 14, 14) +
      windows(0, 74, 1, 1, 0) +
      windows(-11, 136, 2, 1, 22, 16),
  );

export const TOWN = {
  street: (weather) =>
    townscape(weather, 0) +
    cobbles(166, weather) +
    house(weather, -40, 0.7, STONE) +
    house(weather, 42, 0.76, BRICK) +
    house(weather, -88, 1.05, BRICK) +
    house(weather, 94, 1.1, PLASTER) +
    house(weather, -160, 1.45, PLASTER) +
    house(weather, 168, 1.5, STONE) +
    fog(164, weather.light, 0.3) +
    streetLamp(-22, 182) +
    walker(4, 180),
  asylum: (weather) =>
    stars(weather.light) +
    moon(22, 56, 40, weather.light) +
    clouds(weather) +
    birds(-100, 30) +
    ridge(150, 24, weather.haze(0.6)) +
    wall(weather, box(-92, 102, 184, 56), STONE) +
    roof(weather, "M-98 103l12-18h16v-9h6v9H64v-9h6v9h16l12 18z") +
    windows(-80, 111, 11, 2, 16) +
    [-46, 46]
      .map((x) =>
        place(
          x,
          0,
          1,
          0,
          wall(weather, box(-12, 88, 24, 70), STONE, 5) +
            roof(weather, "M-15 89L0 58l15 31z") +
            windows(0, 97, 1, 3, 0),
        ),
      )
      .join("") +
    wall(weather, box(-19, 62, 38, 96), STONE) +
    roof(weather, "M-23 63l11-26h11V20h2v17h11l11 26z") +
    lit(oval(0, 77, 8), BONE) +
    line("M0 71v6l4 2") +
    windows(-8, 96, 2, 1, 16, 16) +
    doorway(0, 130, 16, 28) +
    fill("M-200 200v-24Q0 138 200 176v24z", weather.haze(0.14)) +
    fill("M-8 158h16l26 42h-68z", LAMPLIGHT, 0.22) +
    fog(166, weather.light, 0.22) +
    both(
      line(`${times(24, (at) => `M${44 + at * 7} 200v-${30 + (at % 2) * 4}`)}M40 176h160`, 1.3) +
        fill(box(32, 158, 10, 42) + oval(37, 154, 4.5)),
    ) +
    deadTree(-146, 180, 1.25),
  tavern: (weather) =>
    townscape(weather, -84) +
    cobbles(168, weather) +
    house(weather, 96, 0.95, STONE) +
    house(weather, -118, 0.8, BRICK) +
    wall(weather, "M-48 170v-52h-7V76L-4 34l55 42v42h-7v52z", PLASTER, 10) +
    line(
      "M-55 118H51M-54 80H50M-30 80v38M26 80v38M-54 116l24-34M50 116L26 82M-4 38v14M-30 58v22M24 58v22",
      2.6,
      "#24160f",
    ) +
    roof(weather, "M-64 80L-4 26l26 21V28h11v28l28 23-8 3L-4 37-56 83z") +
    windows(-16, 90, 3, 1, 14, 18) +
    windows(-3, 60, 1, 1, 0, 12) +
    glow(-18, 142, 50, LAMPLIGHT, 0.6) +
    seenThrough(
      box(-41, 128, 46, 28),
      LAMPLIGHT,
      walker(-30, 170, 1.1, "#5a2c14") +
        walker(-8, 172, 1.15, "#5a2c14") +
        line("M-41 142H5M-29 128v28M-18 128v28M-7 128v28", 0.9),
    ) +
    doorway(25, 130, 20, 40) +
    line("M51 92h34M51 104l14-12M60 92v6M78 92v6", 1.6) +
    flat(box(56, 98, 26, 26), "#1c3a3c") +
    flat("M60 118q4-3 4-10 5-9 10 0 0 7 4 10z", BRASS, 0.6) +
    fill(oval(69, 120, 2), BRASS) +
    weather.solid(
      "M-66 174q-4-11 0-22h15q4 11 0 22z",
      "#7a4e2c",
      line("M-70 158h24M-70 168h24"),
      4,
    ) +
    rain(weather.light),
  church: (weather) =>
    stars(weather.light) +
    moon(-26, 62, 42, weather.light) +
    clouds(weather) +
    ridge(152, 20, weather.haze(0.6), 2) +
    birds(40, 24) +
    wall(weather, box(10, 116, 86, 50), STONE) +
    roof(weather, "M8 117V88h74l19 29z") +
    times(4, (at) => lit(arch(34 + at * 17, 126, 8, 24))) +
    wall(weather, "M-36 166v-50l20-22V62h32v32l20 22v50z", "#c4c0b0", 9) +
    roof(weather, "M-20 63l13-11L0 14l7 38 13 11z") +
    line("M0 16V3M-4 7h8", 1.4) +
    flat(arch(0, 68, 12, 20), INK) +
    fill("M-4 85q1-10 4-10t4 10z", BRASS) +
    lit(oval(0, 108, 9), "#ff9a6a") +
    times(4, (at) => place(0, 108, 1, at * 45, line("M-9 0H9", 0.7))) +
    doorway(0, 130, 20, 36) +
    both(lit(arch(24, 130, 7, 20))) +
    ridge(170, 6, weather.haze(0.14)) +
    pool(0, 174, 46, 12, LAMPLIGHT, 0.5) +
    fog(168, weather.light, 0.35) +
    graves(180, INK) +
    deadTree(-130, 180, 1.2),
  dome: (weather) =>
    stars(weather.light) +
    place(0, 60, 1, -24, pool(0, 0, 230, 36, weather.light, 0.5)) +
    line("M-160 40l24 14 20-22 30 8 8 26M110 84l22-12 26 10 12-26", 0.5, weather.light, 0.7) +
    moon(78, 34, 13, weather.light) +
    place(78, 34, 1, -20, line("M-13-3C-40 6 40 10 13-3", 1.6, tint(weather.light))) +
    ridge(160, 30, weather.haze(0.55), 1) +
    wall(weather, "M-74 166v-34h32v-26h84v26h26v34z", STONE, 10) +
    weather.solid(
      "M-44 104a44 46 0 0 1 88 0z",
      "#6aa89c",
      line("M0 58Q-26 72-26 104M0 58Q-8 76-8 104", 0.7, INK, 0.5),
      14,
    ) +
    lit("M4 59q14 16 12 45h15Q30 72 14 61z") +
    place(20, 86, 1, -42, weather.solid("M-4-4h24v-2h26v-2h6V8h-6V6H20V4H-4z", BRASS, "", 2)) +
    flat(box(-47, 102, 94, 6), weather.haze(0.3)) +
    windows(-62, 142, 2, 1, 14) +
    windows(28, 142, 2, 1, 22) +
    windows(-26, 114, 4, 1, 17, 8) +
    doorway(-4, 138, 16, 28) +
    fill("M-200 200v-8Q-90 186-70 164H66q40 26 134 26v10z", weather.haze(0.1)) +
    fog(186, weather.light, 0.2),
  shops: (weather) =>
    townscape(weather, 120) +
    cobbles(168, weather) +
    [-76, 76, 0]
      .map((x, at) =>
        place(
          x,
          0,
          1,
          0,
          wall(
            weather,
            at === 2
              ? "M-38 170V56h12V44h14V34h24v10h14v12h12v114z"
              : "M-38 170V76l8-14h60l8 14v94z",
            at === 2 ? BRICK : STONE,
          ) +
            windows(-22, 80, 3, 1, 22, 15) +
            glow(-8, 144, 44, LAMPLIGHT, 0.55) +
            seenThrough(
              box(-32, 124, 44, 36),
              LAMPLIGHT,
              fill(
                `${oval(-22, 134, 4)}M-24 136h4v6h-4zM-10 142q-5-6 0-9v-4h4v4q5 3 0 9zM2 142v-12h6v12zM-28 160v-10h12v10zM-6 160q-8-4-2-9l1-7h2l1 7q6 5-2 9z`,
                "#5a2c14",
              ) + line("M-32 142h44"),
            ) +
            flat(box(18, 126, 14, 44), "#24160f") +
            flat("M-34 108h68l6 15h-80z", BONE) +
            fill(
              times(5, (stripe) => `M${stripe * 14 - 33} 108h7l${stripe * 2.2 - 4} 15h-8z`),
              ["#2f6a58", "#38548c", "#9c2f2a"][at],
            ),
        ),
      )
      .join("") +
    line("M-16 52h32M-10 52v8M10 52v8M0 48v20", 1.3) +
    [
      [-10, 63],
      [10, 63],
      [0, 71],
    ]
      .map(([x = 0, y = 0]) => weather.solid(oval(x, y, 5.5), "#ffd45e", "", 2))
      .join("") +
    streetLamp(-136, 186, 1.2) +
    walker(46, 186, 1.1),
  college: (weather) =>
    townscape(weather, -110) +
    cobbles(172, weather) +
    wall(weather, box(-104, 98, 208, 66), STONE) +
    flat(box(-108, 94, 216, 5), weather.haze(0.4)) +
    both(lit(arch(72, 110, 11, 36)) + lit(arch(92, 110, 11, 36))) +
    weather.solid("M-30 66q0-32 26-36V18h8v12q26 4 26 36z", "#6aa89c", "", 10) +
    flat(box(-54, 88, 108, 72), "#3a2418") +
    glow(0, 134, 62, LAMPLIGHT, 0.9) +
    lit(arch(0, 112, 18, 48)) +
    times(6, (at) =>
      weather.solid(`M${[-52, -35, -19, 11, 27, 44][at]} 92h8v66h-8z`, "#cfc8b4", "", 3),
    ) +
    wall(weather, "M-60 94V84L0 56l60 28v10z", "#cfc8b4", 3) +
    flat("M-42 83L0 63l42 20z", weather.haze(0.3), 0.6) +
    flat("M0 73q-5-3-10-1v8q5-2 10 1 5-3 10-1v-8q-5-2-10 1v8", BRASS, 0.6) +
    times(4, (at) =>
      flat(
        box(-60 - at * 6, 158 + at * 4, 120 + at * 12, 4),
        shade("#cfc0a0", 0.3 + at * 0.1),
        0.6,
      ),
    ) +
    both(streetLamp(118, 184, 1.1)) +
    walker(8, 166, 0.8),
  telegraph: (weather) =>
    townscape(weather, 16) +
    cobbles(168, weather) +
    wall(weather, box(-46, 100, 84, 70), BRICK) +
    roof(weather, "M-54 102l16-24h68l16 24z") +
    flat(box(-38, 106, 68, 11), "#16202c") +
    line("M-32 111.5h0m4 0h0m4 0h0m5 0h5m4 0h5m4 0h5m5 0h0m4 0h0m4 0h0", 2.2, LAMPLIGHT) +
    glow(-18, 140, 44, LAMPLIGHT, 0.6) +
    seenThrough(
      box(-38, 124, 38, 30),
      LAMPLIGHT,
      walker(-22, 170, 1.25, "#5a2c14") + line("M-38 134H0M-13 124v30"),
    ) +
    doorway(19, 126, 18, 44) +
    [
      [-170, 0.8],
      [48, 1],
      [180, 0.7],
    ]
      .map(([x = 0, size = 1]) =>
        place(
          x,
          184,
          size,
          2,
          line("M0 0v-156", 4) +
            line("M-20-144h40M-16-130h32M-10-130l10 12 10-12", 2.4) +
            line("M-18-147h0M18-147h0M-14-133h0M14-133h0", 3, weather.light),
        ),
      )
      .join("") +
    line(
      "M-200 76l18-8Q-60 90 35 37M-200 88l20-10Q-60 104 38 51M71 38q40 50 124 44M66 52q40 44 130 40",
      0.8,
    ) +
    glow(71, 38, 22, weather.light, 1) +
    line("M71 38l8-9-2 8 11-4M71 38l-5-12 6 4 1-10", 1, "#fff") +
    rain(weather.light),
  tram: (weather) =>
    townscape(weather, 128) +
    cobbles(166, weather) +
    wall(weather, "M-132 168V92l40-24 36 18L0 36l56 50 36-18 40 24v76z", BRICK) +
    line("M-136 94l44-27 36 18L0 35l56 50 36-18 44 27", 4) +
    both(flat(arch(92, 92, 50, 76), INK)) +
    seenThrough(arch(0, 54, 88, 114), INK, glow(0, 120, 70, weather.light, 0.6)) +
    both(line("M16 168l34 32M80 168l60 32M104 168l80 32", 1.6, weather.light, 0.6)) +
    line("M0 86l12-14L0 62", 1.4) +
    weather.solid(
      "M-28 168V100q0-8 6-9l4-7h36l4 7q6 1 6 9v68z",
      "#b03a2c",
      fill(box(-30, 98, 60, 36), "#d8c79c") + line("M-30 140h60M-30 160h60", 0.8, BRASS),
      7,
    ) +
    lit(box(-23, 103, 12, 26) + box(-8, 103, 16, 26) + box(11, 103, 12, 26)) +
    fill(`M-6 129q0-9 6-9t6 9z${oval(0, 116, 3.5)}`, "#3a1c10") +
    lit(box(-10, 88, 20, 6), BONE) +
    fill("M0 149L-50 200H50z", LAMPLIGHT, 0.2) +
    glow(0, 149, 30, LAMPLIGHT, 1) +
    lit(oval(0, 149, 5), "#fff") +
    fill("M-26 166h52l4 8h-60z") +
    fog(176, weather.light, 0.2),
  museum: (weather) =>
    times(5, (at) =>
      seenThrough(
        arch(at * 84 - 168, 14, 48, 120),
        tint(weather.paint, 0.15),
        glow(at * 84 - 168, 60, 70, weather.light, 0.8) +
          line(`M${at * 84 - 168} 14v120m-24-30h48m-48-28h48m-48-28h48`, 1.6),
      ),
    ) +
    times(6, (at) => weather.solid(box(at * 84 - 220, -4, 20, 160), weather.haze(0.3), "", 6)) +
    fill(box(-200, 150, 400, 50), weather.haze(0.16)) +
    times(5, (at) =>
      fill(`M${at * 84 - 192} 152h48l${at * 24 - 30} 48h-84z`, weather.light, 0.12),
    ) +
    line("M-50 0v70M30 0v60M110 0v74", 0.7) +
    line("M-20 66Q50 48 150 92", 9) +
    times(9, (at) => {
      const rib = `M${at * 10 - 12} ${62 + at * at * 0.1}q${16 - at} ${26 - at * 2} 2 ${58 - at * 4.6}`;
      return line(rib, 5) + line(rib, 3, shade(BONE, 0.15));
    }) +
    times(16, (at) =>
      flat(oval(at * 10.5 - 14, 62 - at * 1.1 + at * at * 0.2, 4.4, 6.5 - at * 0.25), BONE, 0.9),
    ) +
    weather.solid(
      "M-14 56Q-40 48-60 66T-112 90q50 6 76-2 20 4 24-10zM-22 92Q-60 120-108 104q44 4 80-16z",
      BONE,
      fill(oval(-32, 72, 6, 5)),
      4,
    ) +
    both(
      flat(box(108, 150, 40, 26), "#3a2418") + lit(box(111, 132, 34, 18), shade(LAMPLIGHT, 0.3)),
    ) +
    line("M-70 182v-18q35 14 70 0 35 14 70 0v18M0 164v18", 1.6, "#8c2a26") +
    walker(-34, 190, 1.3),
} satisfies Record<string, View>;
