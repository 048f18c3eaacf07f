import type { EdgeKind } from '../../../server/src/protocol/edges';
import { byId, create, showList } from '../dom';
import { EDGE_NAMES } from './commands';

/** With none, a drag moves a node. */
export type Tool = 'node' | EdgeKind;

/** The row of drawing tools, and a line that says what to do next. */
export class Tools {
  current?: Tool;
  private readonly row = byId('tools');
  private readonly buttons = create('div', {});
  private readonly hint = create('span', { id: 'drawing-hint', role: 'status' });

  /** `onMenu` gets the button that opens it. */
  constructor(
    private readonly onChange: () => void,
    onMenu: (button: HTMLElement) => void,
  ) {
    const menu = create(
      'button',
      {
        title: 'All that can be done with the node last picked, or with the graph (m)',
        ariaHasPopup: 'menu',
      },
      'Menu',
    );
    menu.onclick = () => onMenu(menu);
    Object.assign(this.row, { role: 'group', ariaLabel: 'Drawing tools', hidden: true });
    this.row.append(this.buttons, menu, this.hint);
  }

  /** With no kinds of edge, the row is hidden. */
  show(kinds: readonly EdgeKind[], hint: () => string): void {
    const tools: Tool[] = kinds.length > 0 ? ['node', ...kinds] : [];
    if (this.current && !tools.includes(this.current)) this.current = undefined;
    this.row.hidden = tools.length === 0;
    document.body.classList.toggle('with-tool', this.current !== undefined);
    const states = tools.map((tool) => ({ tool, on: tool === this.current }));
    showList(this.buttons, states, ({ tool, on }) => {
      const [sign, name] =
        tool === 'node'
          ? ['+ Node', 'Add nodes']
          : [EDGE_NAMES[tool][0], `Draw edges: ${EDGE_NAMES[tool][1].toLowerCase()}`];
      const onclick = (): void => this.pick(on ? undefined : tool);
      return create(
        'button',
        { id: `tool-${tool}`, title: name, ariaLabel: name, ariaPressed: String(on), onclick },
        sign,
      );
    });
    const text = hint();
    if (this.hint.textContent !== text) this.hint.textContent = this.hint.title = text;
  }

  pick(tool?: Tool): void {
    this.current = tool;
    this.onChange();
  }
}
