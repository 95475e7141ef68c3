import { efficiency } from './efficiency.ts';
import { equivalentNoise } from './equivalent-noise.ts';
import { quantumEfficiency } from './quantum-efficiency.ts';

export const FIGURES = [efficiency, equivalentNoise, quantumEfficiency];
