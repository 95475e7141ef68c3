// What this lesson's figures share.
import type { Axis } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { fixed } from '../../words/format.ts';

export const DIRECTION_AXIS: Axis = { label: t`Direction (°)`, domain: [-40, 40] };

export const centimetres = (value: number) => t`${fixed(value, 1)} cm`;
