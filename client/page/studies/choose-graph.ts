import { type AnalysisChoices, CHOICES_COMMAND } from '../../../server/src/protocol/protocol';
import { choose, tell } from '../dialogs';
import type { Server } from '../server';

/** The reader is asked only where there are several. */
export async function chooseGraph(
  server: Server,
  uri: string,
  question: string,
): Promise<string | undefined> {
  const { graphs } = await server.execute<AnalysisChoices>(CHOICES_COMMAND, { uri });
  if (graphs.length === 0) return void tell('The text has no graph yet.');
  return (graphs.length > 1 ? await choose(question, graphs, ({ name }) => [name]) : graphs[0])?.name;
}
