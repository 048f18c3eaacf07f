import { Job } from '../../base/job';
import {
  type CancellationToken,
  ErrorCodes,
  type ExecuteCommandParams,
  ResponseError,
} from 'vscode-languageserver';
import { analyse, analysisChoices } from '../../ide/analyse';
import { exportText, importText } from '../../ide/exchange';
import {
  type AnalysisParams,
  type AnalysisResult,
  CHOICES_COMMAND,
  type ChoicesParams,
  type ExchangeResult,
  type ExportParams,
  type ImportParams,
  RUN_ANALYSIS_COMMAND,
  RUN_EXPORT_COMMAND,
  RUN_IMPORT_COMMAND,
} from '../../protocol/protocol';
import { type InitializationOptions, OPEN_PREVIEW_COMMAND } from '../../protocol/preview';
import { argumentOf } from './command-argument';
import { answer, type Feature, noAnswer, requireRunning, type Session, tell } from '../session';

const NO_PREVIEW = 'The preview needs VS Code. For a picture, run: cgraph export FILE --to svg';

export const commandFeature: Feature = (session, { initializationOptions }) => {
  session.connection.onExecuteCommand((params, token) => execute(session, params, token));
  const commands = [CHOICES_COMMAND, RUN_ANALYSIS_COMMAND, RUN_IMPORT_COMMAND, RUN_EXPORT_COMMAND];
  if (!(initializationOptions as InitializationOptions | null | undefined)?.hasPreview)
    commands.push(OPEN_PREVIEW_COMMAND);
  return { executeCommandProvider: { commands } };
};

function execute(session: Session, params: ExecuteCommandParams, token: CancellationToken): Promise<unknown> {
  requireRunning(session);
  switch (params.command) {
    case CHOICES_COMMAND: {
      const { uri, position } = argumentOf<ChoicesParams>(params, ['uri'], ['position']);
      return answer(session, 'Listing analyses', uri, { analyses: [], graphs: [] }, (revision) =>
        analysisChoices(revision.analysis, position && revision.offset(position)),
      );
    }
    case RUN_ANALYSIS_COMMAND: {
      const asked = argumentOf<AnalysisParams>(params, ['uri', 'analysis'], ['graph', 'under', 'nodes']);
      const fallback = noAnswer(session, asked.uri);
      return answer<AnalysisResult>(session, 'An analysis', asked.uri, fallback, async ({ analysis }) => {
        // An analysis answers for the text as it was when asked, so an edit does not stop it. Cancelling does.
        const job = new Job(analyse(analysis, asked));
        await session.scheduler.run(job, () => !token.isCancellationRequested);
        return job.result ?? { kind: 'none', reason: 'it was cancelled' };
      });
    }
    case RUN_IMPORT_COMMAND:
      return importText(argumentOf<ImportParams>(params, ['text'], ['fileName', 'from']));
    case RUN_EXPORT_COMMAND: {
      const asked = argumentOf<ExportParams>(params, ['uri', 'to'], ['graph']);
      const fallback = noAnswer(session, asked.uri);
      return answer<ExchangeResult>(session, 'An export', asked.uri, fallback, ({ analysis }) =>
        exportText(analysis, asked),
      );
    }
    case OPEN_PREVIEW_COMMAND:
      return tell(session, NO_PREVIEW);
    default:
      throw new ResponseError(ErrorCodes.InvalidParams, `There is no command called ${params.command}.`);
  }
}
