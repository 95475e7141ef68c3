import { MODELS, modelNames } from '../analysis/models.ts';

const simulated = MODELS.filter((model) => model.simulated);
const typical = new Set(simulated.flatMap(({ parameters }) => parameters.map((one) => `${one.name}=${one.typical}`)));

export const HELP = `ideal-observer: Bayesian models of perception

ideal-observer fit FILE... [options]
  Fits tables of trials or counts: CSV, other delimited text, or .xlsx. FILE may be - for standard input.

  Model
    --model NAME                     ${modelNames().join(', ')}
                                     default: psychometric; rating or detection for a file with no levels;
                                     experiment for runs saved by the lab page
    --task 2afc|3afc|...|yes-no      for psychometric, unless the file has the signal's locations
    --sigmoid NAME                   normal (default), logistic, gumbel, weibull
    --axis linear|log                default: follows the levels' spacing
    --direction rising|falling       default: follows the data
    --tied                           for yes-no: floor = 1 - ceiling
    --fix NAME=VALUE                 holds a parameter; repeatable
    --prior 'NAME=normal(0,1)'       uniform(low,high), normal(mean,sd), lognormal(mean,sd), loguniform(low,high),
                                     beta(a,b); repeatable

  Columns. COL is a header or a position from 1; one that isn't named is recognised
    --level COL                      the stimulus level or intensity
    --correct COL[=VALUE]            whether a trial was correct, or yes; with --total, how many were
    --total COL, --proportion COL    trials in the row; the proportion or percentage correct
    --stimulus COL[=VALUE]           the signal's location, or whether it was shown
    --response COL[=VALUE]           what was answered
    --confidence COL[=1..6]          the rating, and the ends of its scale with the surest last
    --block COL                      keeps blocks at one level apart, to measure overdispersion
    --where COL=VALUE                keeps only those rows, or with != leaves them out; repeatable
    --sheet NAME                     of a workbook

  Groups
    --by COL                         one fit for each group; repeatable. With several files, --by file
    --contrast COL=FIRST,SECOND      the difference and ratio between two values of a --by column; repeatable
    --share NAME                     one value of a parameter for all the groups; repeatable
    --pool COL                       pools the observers of a --by column in a hierarchical model

  Questions
    --level-at PERFORMANCE           such as 0.75 or 75%; repeatable
    --performance-at LEVEL           repeatable
    --rank                           which sigmoid, or which model of the same data, predicts best

  Inference
    --method NAME                    auto (default), grid, metropolis, nuts
    --draws N, --chains N, --seed N  draws per chain (default: enough for 4,000 effective); 4; 1

  Output
    --json                           JSON in place of the table
    --methods                        adds a methods paragraph, and the command that repeats the fit
    --results-out FILE               saves the table as CSV
    --draws-out FILE                 saves the draws as CSV. Both replace earlier output, but never data

ideal-observer run MODEL [DATA...] [options]
  Samples a model written in JAGS's language. DATA is in R's dump format, WinBUGS's, JSON, or a table that fit reads.
  A table's columns become vectors, and N is its number of rows.

    --set NAME=VALUE                 a number, or a vector as 1,2,3, which overrides the files; repeatable
    --monitor NAME                   a variable, or a slice such as 'b[1,2:5]'; repeatable
                                     default: the random unknowns that aren't in large arrays
    --inits FILE                     starting values, which are never required
    --method NAME                    auto (default), nuts, gibbs
    --draws N, --chains N, --seed N  draws per chain (default: enough for 1,000 effective); 4; 1
    --prior-only                     leaves out the likelihood
    --predict NAME                   draws an observed variable anew, as NAME.predicted; repeatable
    --loo                            scores the model by leaving out each observed node in turn
    --simulate FILE                  runs the model forwards once, and saves data that run reads
    --json, --results-out FILE, --draws-out FILE    as for fit
    --log-likelihood-out FILE        saves each observed node's log likelihood at each draw as CSV

ideal-observer simulate --model ${simulated.map(({ name }) => name).join('|')} [options]
  Writes a simulated experiment as CSV, which fit reads.

    --fix NAME=VALUE                 default: ${[...typical].join(', ')}
    --levels 0.1,1,10                default: ten from 0.01 to 10
    --trials N, --seed N             trials at each level (default: 100); 1
    --counts                         a row for each level and location, not each trial
    --json                           the counts as JSON

ideal-observer serve [--port N]
  Serves the tutorial on this machine only.

ideal-observer export DIR
  Writes the tutorial as a static site, or updates an earlier export. It replaces no file of yours.`;
