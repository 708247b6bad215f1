import type { ModuleKind, RunInput } from '../../engine/index.ts';
import { scenarioProgram } from '../../formats/scenario-file.ts';
import { pick, type Scenario, type Variant } from '../../formats/session.ts';
import { fixedModule } from '../state/player-state.ts';
import { mayNeedRewrite, sameFiles, withFiles } from '../state/program-edits.ts';

/** What a comparison's second program is made from. */
export interface Original {
  program: RunInput;
  /** The module system that `program` runs under. */
  module: ModuleKind;
  scenario?: Scenario;
}

/** `own`: the scenario's text for the other module system. `rewritten`: ours. `declined`: the visitor undid that. */
export type OtherText = 'same' | 'own' | 'rewritten' | 'declined';

/** The program as the other side runs it, and where its text is from. */
export async function otherSide(
  { program, module, scenario }: Original,
  variant: Variant,
  mayRewrite: boolean,
): Promise<{ program: RunInput; text: OtherText }> {
  const switched = (files: RunInput['files'], text: OtherText) => ({
    program: { ...withFiles(program, files), ...pick(variant, ['runtime', 'module']) },
    text: text !== 'declined' && sameFiles(files, program.files) ? 'same' : text,
  });
  const target = variant.module ?? module;
  if (target === module || fixedModule(program)) return switched(program.files, 'same');
  if (scenario?.esmFiles && sameFiles(scenarioProgram(scenario, { module }).files, program.files)) {
    return switched(scenarioProgram(scenario, { module: target }).files, 'own');
  }
  if (!mayNeedRewrite(program.files)) return switched(program.files, 'same');
  if (!mayRewrite) return switched(program.files, 'declined');
  const { rewriteModules } = await import('../source/module-rewrite.ts');
  return switched(rewriteModules(program.files, target), 'rewritten');
}
