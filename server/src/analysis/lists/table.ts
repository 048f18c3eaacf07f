// One line for each list. The name here is its name in the command, the library and the editor.
export { adjustmentsList as adjustments } from './adjustments';
export { collidersList as colliders } from './colliders';
export { districtsList as districts } from './districts';
export { experimentsList as experiments } from './experiments';
export { factorsList as factors } from './factors';
export { formulasList as formulas } from './formulas';
export { independenciesList as independencies } from './independencies';
export { instrumentsList as instruments } from './instruments';
export { invariancesList as invariances } from './invariances';
export { membersList as members } from './members';
export { pathsList as paths } from './paths';
export { separatorsList as separators } from './separators';
export { testsList as tests } from './tests';
