// The core's pooled psychometric model (2AFC, linear axis, normal sigmoid), in the plain non-centred form.
data {
  int observers;
  int groups;
  int blocks;
  array[groups] int observer;
  array[groups] int condition;
  array[blocks] int group;
  vector[blocks] level;
  array[blocks] int trials;
  array[blocks] int correct;
}
transformed data {
  real centre = (min(level) + max(level)) / 2;
  real reach = max(level) - centre;
  // The scale of the prior on each spread: threshold, width, ceiling, overdispersion.
  vector[4] unit = [reach, 0.5, 0.5, 0.5]';
}
parameters {
  vector[2] threshold;
  vector<lower=0>[2] width;
  vector<lower=0.5, upper=1>[2] ceiling;
  vector<lower=0, upper=1>[2] overdispersion;
  vector<lower=0>[4] tau;
  array[2] vector<lower=0>[2] omega;
  vector<lower=0>[observers] tail_precision;
  array[4] vector[observers] z;
  array[2] vector[groups] e;
}
transformed parameters {
  vector[groups] own_threshold = threshold[condition]
    + unit[1] * (tau[1] * z[1][observer] + omega[1][condition] .* e[1]) ./ sqrt(tail_precision[observer]);
  vector[groups] own_width = width[condition] .* exp(unit[2] * (tau[2] * z[2][observer] + omega[2][condition] .* e[2]));
}
model {
  vector[groups] top = 0.5 + 0.5 * inv_logit(logit(2 * ceiling[condition] - 1) + unit[3] * tau[3] * z[3][observer]);
  vector[groups] eta = inv_logit(logit(overdispersion[condition]) + unit[4] * tau[4] * z[4][observer]);
  vector[blocks] rise = Phi(2 * inv_Phi(0.95) * (level - own_threshold[group]) ./ own_width[group]);
  vector[blocks] chance = 0.5 + (top[group] - 0.5) .* rise;
  // Past the cap the counts are binomial to any precision, and Stan's beta function loses its digits.
  vector[blocks] concentration = fmin(inv_square(eta[group]) - 1, 1e7);

  threshold ~ normal(centre, reach);
  width ~ lognormal(log(reach), 1.5);
  ceiling ~ beta(10, 1);
  overdispersion ~ beta(1, 10);
  tau ~ normal(0, 1);
  for (one in omega) one ~ normal(0, 0.5);
  tail_precision ~ gamma(2, 2);
  for (one in z) one ~ std_normal();
  for (one in e) one ~ std_normal();
  correct ~ beta_binomial(trials, concentration .* chance, concentration .* (1 - chance));
}
generated quantities {
  // The middle 68% of Student's t with four degrees of freedom lies within 1.14163.
  real threshold_sd = 1.14163 * unit[1] * hypot(tau[1], omega[1, 1]);
  real width_sd = width[1] * sinh(unit[2] * hypot(tau[2], omega[2, 1]));
  real threshold_difference = threshold[1] - threshold[2];
}
