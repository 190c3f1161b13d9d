// Fills one room of a house, as large as the board's, in every way that a game can, and lists what is too small or
// hidden. The room has an opening in each wall. If the piece to move is not in it, arrows lead in from every side.
async () => {
  const { House, thingsIn, arrow } = await (await loadInternals()).loadHouse();
  const house = new House();
  document.querySelector("#board").replaceChildren(house.element);
  const ROOM = 5;
  const FACES = { owl: [50, 42], bat: [50, 46], toad: [50, 40], centipede: [38, 40], hubi: [50, 48], ghost: [50, 42] };
  const faults = [];

  /** The figures that are painted at a point of a figure's own drawing, from front to back. */
  function paintedAt(figure, x, y) {
    const box = figure.getBoundingClientRect();
    const hits = document.elementsFromPoint(box.x + (box.width * x) / 100, box.y + (box.height * y) / 100);
    return hits.filter((it) => it.matches("[data-figure] svg *")).map((it) => it.closest("[data-figure]"));
  }

  function check(contents) {
    const told = JSON.stringify([contents.pieces, contents.mover, contents.hubi, contents.residents[0]]);
    house.show("game", (grid) => thingsIn(grid, contents));
    const ways = contents.mover ? {} : { mountains: 1, forest: 4, village: 6, sea: 9 };
    const from = (room) => ({ ...contents, pieces: { red: room }, to_move: "red", chips: { key: [] } });
    house.show("offers", (grid) => Object.entries(ways).map(([way, room]) => arrow(grid, from(room), way)));
    for (const drawing of house.element.querySelectorAll("[data-figure] svg > *")) drawing.style.pointerEvents = "painted";
    const names = [...Object.keys(contents.pieces).map((piece) => `piece ${piece}`), `resident ${ROOM}`, "hubi"];
    const parts = names.flatMap((name) => {
      const figure = house.figure(name)?.place;
      if (!figure) return [];
      const [x, y] = FACES[figure.querySelector("use").getAttribute("href").slice(1).split("-")[0]];
      return [-10, 0, 10].map((aside) => [figure, x + aside, y]);
    });
    for (const { rooms } of contents.walls) {
      const wall = house.figure(`wall ${rooms.join("-")}`).place;
      parts.push(...[[50, 54], [45, 54], [55, 54], [50, 49], [50, 59]].map((point) => [wall, ...point]));
    }
    for (const way of Object.keys(ways)) parts.push([house.figure(`arrow ${way}`).place, 50, 50]);
    for (const [figure, x, y] of parts) {
      const [front] = paintedAt(figure, x, y);
      if (front !== figure) faults.push(`${front?.dataset.figure} hides ${figure.dataset.figure} in ${told}`);
    }
    for (const piece of Object.keys(contents.pieces)) {
      const { height } = house.figure(`piece ${piece}`).place.querySelector("use").getBoundingClientRect();
      const alone = piece === contents.mover && Object.keys(contents.pieces).length === 1 && !contents.hubi;
      const sizes = Object.keys(contents.pieces).map((other) => house.figure(`piece ${other}`).spot.size);
      const asLarge = sizes.filter((size) => size >= house.figure(`piece ${piece}`).spot.size);
      if (piece === contents.mover && asLarge.length > 1) faults.push(`${piece} is not the largest in ${told}`);
      if (height < (alone ? 56 : 36)) faults.push(`${piece} is ${height} px high in ${told}`);
    }
  }

  const TEAM = ["green", "red", "yellow", "blue"];
  const kinds = ["mouse hole", "rabbit window", "mouse hole", "door"];
  const walls = [[1, 5], [4, 5], [5, 6], [5, 9]].map((rooms, n) => ({ rooms, wall: kinds[n] }));
  for (let crowd = 1; crowd < 16; crowd++) {
    const here = TEAM.filter((_, seat) => crowd & (1 << seat));
    const pieces = Object.fromEntries(here.map((piece) => [piece, ROOM]));
    for (const [n, mover] of [null, ...here].entries()) {
      const residents = Array(16).fill(`${["owl", "bat", "toad", "centipede"][(crowd + n) % 4]}-white`);
      const contents = { walls, lit: [ROOM], residents, pieces, mover, hubi: null };
      check(contents);
      // A second piece catches him, and then nobody is to move.
      if (here.length === 1 || (here.length === 2 && !mover)) check({ ...contents, hubi: { room: ROOM, symbol: "ghost" } });
    }
  }
  const hubi = { room: ROOM, symbol: "ghost" };
  check({ walls, lit: [], residents: Array(16).fill("owl-white"), pieces: {}, mover: null, hubi });
  house.close();
  return [...new Set(faults)];
}
