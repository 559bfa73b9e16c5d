// The shapes that the page's parts share. What goes over the wire is generated, in api.d.ts.

type Schemas = import("./api").components["schemas"];

type Ability = Schemas["Ability"];
type BattleReport = Schemas["Report"];
type BattleTool = Schemas["BattleTool"];
type BattleView = Schemas["BattleView"];
type Berth = Schemas["Berth"];
type Catalogue = Schemas["Catalogue"];
type EventData = Schemas["EventData"];
type FrameTool = Schemas["FrameTool"];
type FrameView = Schemas["FrameView"];
type GameInfo = Schemas["GameInfo"];
type GradeData = Schemas["GradeData"];
type HintData = Schemas["HintData"];
type ListedGame = Schemas["ListedGame"];
type MarkData = Schemas["MarkData"];
type OceanData = Schemas["OceanData"];
type ReviewData = Schemas["ReviewData"];
type SeaInfo = Schemas["SeaInfo"];
type ShipData = Schemas["ShipData"];
type Snapshot = Schemas["Snapshot"];

type Action = Schemas["Action"];
type Family = GameInfo["family"];
type OptionValue = Schemas["HouseRule"]["default"];
type Player = Pick<Schemas["PlayerData"], "name" | "label"> & Partial<Schemas["PlayerData"]>;
type Question = "row" | "column" | "last" | "status" | "left" | "all";
type Slot = FrameView["line"][number];
type Target = Schemas["SquareTarget"] | Schemas["ColumnTarget"];
type View = Snapshot["view"];

/** Carries out an action of the key table, and says whether it did. */
type KeyHandler = (action: Action | "menu", key: string) => boolean;

type Children = import("./core/dom.js").Children;

/** A view with its players. A snapshot is one. */
interface Position<V = View> {
  view: V;
  players: Player[];
  opponent?: string;
}

/** What each move is worth, and which is best. */
type Figures = Pick<HintData, "heat" | "values" | "move">;

/** One of a view's choices, and the square or column that it is aimed at. */
type Aim = { choice: number; spot: number };

/** What a press was answered with, and the move that a second press there would play. */
type PressReply = { spot: number; move: string | null; text: string; tone?: "warning" | "refusal" };

/** What is on show, to be put into words, and where the cursor is. */
type Sight = { view: View; cursor: { ocean: number | null; row: number; column: number } };

/** All that a board and its headline are drawn from. */
interface BoardState<V = View> extends Position<V> {
  status: string;
  /** What has just happened, to go under the status. */
  story: string[];
  practice?: boolean;
  /** Whether two players with secrets share the device. If so, `view` holds none of them. */
  discreet?: boolean;
  /** The view with its secrets, from when their owner asks to see them until they move. */
  revealed: BattleView | null;
  /** Which of the view's choices is in hand. */
  choice: number;
  /** A column, or a square of the other side's ocean. */
  cursor: number;
  /** The own ocean has another, so that the next shot's crosshair does not show where a mine went. */
  ownCursor: number | null;
  ownInFront: boolean;
  /** The part of a square's name that has been typed. */
  typed: string;
  reply: PressReply | null;
  marks: MarkData[];
  /** The hint whose values or heat are on show. */
  figures: Figures | null;
  /** The view whose move is being played out. */
  moving: V | null;
  /** A move that has not reached the referee yet. */
  unsent: Aim | null;
}

/** What a board is given by the screen that it is on. */
interface BoardHost<V> {
  state: BoardState<V>;
  update(changes?: Partial<BoardState>): void;
  find(selector: string): HTMLElement;
  input?: PlayerInput;
}

interface PlayerInput {
  /** Asked at each press on the board: whether it may count now. */
  accepts(): boolean;
  play(move: string): void;
  /** Whether a tap plays at once, because what it does can be taken back. */
  oneTap?: boolean;
  /** Fetches the seat's secrets into `revealed`, and says whether it could. */
  reveal?(): Promise<boolean>;
}

/** What fills a game's screen under the headline. */
interface Playfield {
  /** The dock is the screen's own controls, which are laid out beside the board. */
  render(dock: HTMLElement): HTMLElement;
  focus(): void;
  act: KeyHandler;
  sight(): Sight;
}

interface Board<V> extends Playfield {
  /** Its own buttons, for the dock. */
  tools(): import("./core/dom.js").Child[];
  /** How to use what is in hand. */
  tip(): string;
  /** What a player who cannot see the board should hear of their tools as their turn begins. */
  prompt(): string;
  /** The changes that put down what is in hand. */
  putAway(): Partial<BoardState>;
  /** Takes up the tool for a move, and aims it. */
  pointAt(move: string): void;
  animate(next: V): Promise<void>;
}

interface Page {
  el: HTMLElement;
  title: string;
  family?: () => Family;
  act?: KeyHandler;
  /** Tells the board in words. */
  ask?(question: Question): void;
  /** The room whose next game this screen goes to by itself. */
  room?: string | null;
  /** Whether someone else is waiting on this screen's player. */
  isAwaited?(): boolean;
  /** Called once the page is in the document. */
  enter?(): void;
  leave?(): void;
}
