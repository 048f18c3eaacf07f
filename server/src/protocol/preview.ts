/**
 * The preview. The server words and decides all that is shown, the panel holds the user's picks, and the page draws
 * and reports clicks. Every string is plain text.
 */
import type { GraphData } from './protocol';
import type { Forest, TestDetail } from './data';
import type { Change } from './drawing';
import type { Emphasis } from './emphasis';

// What is shown

/** All that needs a layout. The page lays it out again only when it differs from the last. */
export interface Drawing {
  /** The same for every version of one picture in one file. The viewport is kept while it is. */
  readonly subject: string;
  readonly title: string;
  /** One, or two to be drawn side by side with the same node positions. */
  readonly panes: readonly Pane[];
}

export interface Pane {
  /** Shown above each of two panes. */
  readonly title: string;
  readonly picture: GraphData;
}

/** What is drawn over a pane. It changes with no new layout. */
export interface Overlay {
  /** Part of the figure, so it is exported too. */
  readonly emphasis: Emphasis;
  /** The node or edge under the editor's cursor. It is not exported. */
  readonly cursor?: Part;
}

/** A node by its name, or an edge by its index in `picture.edges`. */
export type Part =
  { readonly kind: 'node'; readonly name: string } | { readonly kind: 'edge'; readonly index: number };

export type PickerId = 'graph' | 'against' | 'setting' | 'mode' | 'view';

/** A drop-down list. One that offers no choice is not sent. */
export interface Picker {
  readonly id: PickerId;
  readonly label: string;
  readonly value: string;
  readonly options: readonly { readonly value: string; readonly label: string; readonly tooltip?: string }[];
}

export type ToggleId = 'districts' | 'ask' | 'whole' | 'data' | 'paths';

/** A button that stays pressed. While `ask` is on, a click on a node picks it for the question. */
export interface Toggle {
  readonly id: ToggleId;
  readonly label: string;
  readonly on: boolean;
  /** What it does, or why it is disabled. */
  readonly tooltip: string;
  readonly disabled?: boolean;
}

export type ActionId = 'insert' | 'clear';

/** A line below the picture: a verdict, an answer, a prompt or a view's note. */
export interface Remark {
  /** `yes` and `no` are verdicts, and stand out. The text says which, so nothing depends on colour. */
  readonly tone: 'yes' | 'no' | 'plain';
  readonly text: string;
  /** Buttons after the text. */
  readonly actions?: readonly { readonly id: ActionId; readonly label: string }[];
}

/** Content that is large and seldom changes. A key always stands for the same content. */
export interface Keyed<Content> {
  readonly key: string;
  /** Left out for a receiver that holds it already. */
  readonly content?: Content;
}

/** The plots of tests on data. */
export interface Plots {
  readonly forest?: Keyed<Forest>;
  /** The picked test, which is shown in the place of the forest. */
  readonly detail?: Keyed<TestDetail>;
  /** What is still being worked out. The page keeps its last plots meanwhile, dimmed. */
  readonly running?: string;
}

export interface Scene {
  readonly drawing?: Drawing;
  /** One for each pane. */
  readonly overlays: readonly Overlay[];
  readonly pickers: readonly Picker[];
  readonly toggles: readonly Toggle[];
  readonly remarks: readonly Remark[];
  readonly plots?: Plots;
  /** Whether nodes may be dragged. ω nodes never may: they follow their targets. */
  readonly draggable: boolean;
  /** Whether drawing may change it: one graph, up to date, in the Graph or I-graph view. It may have no nodes yet. */
  readonly editable: boolean;
  /** The file's name, for the heading. */
  readonly file?: string;
  /** All nodes, where the picture is only a neighbourhood. */
  readonly names?: readonly string[];
  /** Why there is no drawing. Beside a drawing it says why that is out of date, and the page dims it. */
  readonly note?: string;
  /** The note is no warning: the user is in the middle of a statement. */
  readonly waiting?: boolean;
}

// Between the panel and its page

/** All that the page shows, so a page that was hidden needs only the latest. */
export interface PanelMessage extends Scene {
  readonly kind: 'show';
  /** The document's version, or -1 for a drawing that is out of date. */
  readonly version: number;
  /** The page stores it as `PageState.panel`. */
  readonly saved?: SavedPanel;
}

/** The page is to take the keyboard. */
export interface FocusMessage {
  readonly kind: 'focus';
}

/** What the page passes to `setState`, with fields of its own such as viewports. A reload gives it to the panel. */
export interface PageState {
  readonly panel?: SavedPanel;
}

export interface SavedPanel {
  readonly uri: string;
  readonly picks: Picks;
}

export type ExportFormat = 'svg' | 'png' | 'tikz';

export type FigureId = 'graph' | 'tests' | 'test';

/** What the user had in front of them, which lags behind the latest message while a layout runs. */
export interface Seen {
  readonly subject: string | undefined;
  readonly version: number;
}

export type PageMessage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'pick'; readonly id: PickerId; readonly value: string }
  | { readonly kind: 'toggle'; readonly id: ToggleId; readonly on: boolean }
  /** A row of the forest, or with no `test`, the way back to the forest. */
  | { readonly kind: 'test'; readonly test?: string; readonly regime?: string }
  /** The editor's own shortcuts, pressed in the page. They act on the document. */
  | { readonly kind: 'undo' | 'redo' | 'save' }
  /** Centres a large graph on this node. */
  | { readonly kind: 'find'; readonly name: string }
  /** Escape sends `clear` too. */
  | { readonly kind: 'action'; readonly id: ActionId }
  /** A click or Enter. The panel reveals the source, or adds the node to the question. */
  | { readonly kind: 'click'; readonly seen: Seen; readonly pane: number; readonly part: Part }
  /** One undoable edit of the text. Changes are made in the order sent, so the page need not wait between them. */
  | { readonly kind: 'change'; readonly seen: Seen; readonly change: Change }
  /** The panel asks where to save it. A PNG is in base64; the others are text. */
  | {
      readonly kind: 'export';
      readonly figure: FigureId;
      readonly format: ExportFormat;
      readonly content: string;
    };

// Between the panel and the server

/** What the user, a lens or the cursor chose. The server replaces what is absent or no longer fits. */
export interface Picks extends Readonly<Partial<Record<PickerId, string>>> {
  readonly districts?: boolean;
  /** The colours of causal and biasing paths, which are on unless this is false. */
  readonly paths?: boolean;
  /** All of a graph that is too large to read. */
  readonly whole?: boolean;
  /** Present while asking: the two ends, then the conditioning set, as far as they are picked. */
  readonly asked?: readonly string[];
  /** The text of a claim. While the file has it, it decides the graphs and the family, and its answer is drawn. */
  readonly claim?: string;
  /** The node whose neighbourhood is shown. */
  readonly centre?: string;
  /** Show how the graph fares against the file's data. */
  readonly data?: boolean;
  /** The `claim` of the test whose plot is shown. Of a statement that was tested in several regimes, the worst. */
  readonly test?: string;
  /** The `regime` of that test, to pick another than the worst. */
  readonly regime?: string;
  /** What was picked before the cursor entered a claim or a setting. A pick by hand drops it. */
  readonly before?: Picks;
  /** What was picked when the file lost some of it. It comes back with its text, unless something else is picked. */
  readonly lost?: Pick<Picks, 'graph' | 'against' | 'setting'>;
}

/** The names in one version of a file, in source order, as picks have them. */
export interface Declared {
  readonly graphs: readonly string[];
  readonly settings: readonly string[];
}

export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

export interface TextRange {
  readonly start: TextPosition;
  readonly end: TextPosition;
}

export interface TextEdit {
  readonly range: TextRange;
  readonly newText: string;
}

export const OPEN_PREVIEW_COMMAND = 'cgraph.openPreview';

export interface InitializationOptions {
  /** The client has `OPEN_PREVIEW_COMMAND`. For any other, the server takes the command and says that there is none. */
  readonly hasPreview?: boolean;
}

/** The argument that a lens passes to `OPEN_PREVIEW_COMMAND`. */
export interface PreviewTarget extends Picks {
  readonly uri: string;
  readonly graph: string;
}

/** It takes `PreviewParams`, and gives a `PreviewResult`. */
export const PREVIEW_REQUEST = 'cgraph/preview';

export const DEFAULT_MAX_NODES = 150;

/** The user has just typed on the cursor's line, and is still `active` in the editor or has `paused` to use the page. */
export type Typing = 'active' | 'paused';

export interface PreviewParams {
  readonly uri: string;
  readonly picks?: Picks;
  /** The cursor. It highlights its node or edge, and centres the neighbourhood in a large graph. */
  readonly position?: TextPosition;
  /** Whether the graph, setting or claim at the cursor overrides the picks. */
  readonly follow?: boolean;
  readonly typing?: Typing;
  /** From the answer that settled the picks, so that they follow a rename. */
  readonly declared?: Declared;
  /** A picture with more nodes is cut down to a neighbourhood. */
  readonly maxNodes?: number;
  /** The keys of the plots that the panel holds, whose content need not be sent. */
  readonly held?: readonly string[];
  /** Wait for a search that the last answer left `pending`. The request can be cancelled. */
  readonly wait?: boolean;
}

export interface PreviewResult {
  readonly version: number;
  readonly scene: Scene;
  /** As the server settled them, to be sent with the next request. */
  readonly picks: Picks;
  /** The source has an error, or the view is not ready: the last good drawing stays, with the scene's note. */
  readonly broken?: boolean;
  /** The statement being typed is not whole: all that is shown stays, with the scene's note, and so do the picks. */
  readonly unfinished?: boolean;
  readonly declared?: Declared;
  /** The picture is the last one, under a new name. */
  readonly renamed?: boolean;
  /** The scene lacks a verdict that is still being sought. */
  readonly pending?: boolean;
  /** The graph has more than `maxNodes`, so it is not worth asking again until the typing pauses. */
  readonly large?: boolean;
}

/** It takes `SourceParams`, and gives a `TextRange`, or null for a part with no source or an old version. */
export const SOURCE_REQUEST = 'cgraph/previewSource';

export interface SourceParams {
  readonly uri: string;
  readonly version: number;
  readonly picks: Picks;
  readonly pane: number;
  /** One name for a node; an edge has its ends and kind. */
  readonly part: string | GraphData['edges'][number];
}

/** It takes `EditParams`, and gives an `EditResult`. */
export const EDIT_REQUEST = 'cgraph/previewEdit';

export interface EditParams {
  readonly uri: string;
  readonly version: number;
  readonly picks: Picks;
  readonly change: Change;
}

export type EditResult =
  | {
      readonly kind: 'edits';
      readonly edits: readonly TextEdit[];
      /** The picks for the edited text, where a name in them changes. */
      readonly picks?: Picks;
    }
  | { readonly kind: 'none'; readonly reason: string };
