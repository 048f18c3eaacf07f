import { Job } from '../../base/job';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import {
  type CancellationToken,
  ErrorCodes,
  type ExecuteCommandParams,
  ResponseError,
} from 'vscode-languageserver';
import { analyse, analysisChoices } from '../../ide/analyse';
import { exportText, importText, reportText, sharedStudy, simulatedTable } from '../../ide/exchange';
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
  RUN_SIMULATE_COMMAND,
  type SimulateParams,
  type SimulateResult,
} from '../../protocol/protocol';
import { RUN_SHARE_COMMAND, type ShareParams, type ShareResult } from '../../protocol/page';
import { type InitializationOptions, OPEN_PREVIEW_COMMAND } from '../../protocol/preview';
import { type ReportParams, type ReportResult, RUN_REPORT_COMMAND } from '../../protocol/report';
import { argumentOf } from './command-argument';
import type { Revision } from '../revision';
import { answer, type Feature, noAnswer, requireRunning, type Session, tell } from '../session';

const NO_PREVIEW = 'The preview needs VS Code. For a picture, run: cgraph export FILE --to svg';

export const commandFeature: Feature = (session, { initializationOptions }) => {
  session.connection.onExecuteCommand((params, token) => execute(session, params, token));
  const commands = [
    CHOICES_COMMAND,
    RUN_ANALYSIS_COMMAND,
    RUN_IMPORT_COMMAND,
    RUN_EXPORT_COMMAND,
    RUN_SHARE_COMMAND,
    RUN_REPORT_COMMAND,
    RUN_SIMULATE_COMMAND,
  ];
  if (!(initializationOptions as InitializationOptions | null | undefined)?.hasPreview)
    commands.push(OPEN_PREVIEW_COMMAND);
  return { executeCommandProvider: { commands } };
};

/** A command answers for the text as it was when asked, so an edit does not stop it. Cancelling or closing does. */
async function finish<Result>(
  { scheduler }: Session,
  { files }: Revision,
  search: Search<Result>,
  token: CancellationToken,
): Promise<Result | None> {
  const job = new Job(search);
  await scheduler.run(job, () => !token.isCancellationRequested && !files.isClosed);
  return job.result ?? none('it was cancelled');
}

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
      return answer<AnalysisResult>(session, 'An analysis', asked.uri, fallback, (revision) =>
        finish(session, revision, analyse(revision.analysis, asked), token),
      );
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
    case RUN_SHARE_COMMAND: {
      const { uri } = argumentOf<ShareParams>(params, ['uri'], []);
      return answer<ShareResult>(session, 'Sharing', uri, noAnswer(session, uri), (revision) =>
        finish(session, revision, sharedStudy(revision.analysis), token),
      );
    }
    case RUN_REPORT_COMMAND: {
      const { uri, graph } = argumentOf<ReportParams>(params, ['uri'], ['graph']);
      return answer<ReportResult>(session, 'The report', uri, noAnswer(session, uri), async (revision) => {
        const report = await finish(session, revision, reportText(revision.analysis, graph), token);
        return report.kind === 'report' && report.picture
          ? { ...report, svg: await session.draw?.(report.picture) }
          : report;
      });
    }
    case RUN_SIMULATE_COMMAND: {
      const asked = argumentOf<SimulateParams>(params, ['uri', 'fileName'], ['graph']);
      return answer<SimulateResult>(
        session,
        'A simulation',
        asked.uri,
        noAnswer(session, asked.uri),
        ({ analysis }) => simulatedTable(analysis, asked),
      );
    }
    case OPEN_PREVIEW_COMMAND:
      return tell(session, NO_PREVIEW);
    default:
      throw new ResponseError(ErrorCodes.InvalidParams, `There is no command called ${params.command}.`);
  }
}
