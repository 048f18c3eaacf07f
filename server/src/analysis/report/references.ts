/** The source of each method: as it is cited, and in full. */
export const REFERENCES = {
  equivalence: [
    'Solus 2020',
    'Solus (2020). Distributional invariances and interventional Markov equivalence for mixed graph models. arXiv:1911.10114v2',
  ],
  feedback: [
    'Forré and Mooij 2017',
    'Forré and Mooij (2017). Markov properties for graphical models with cycles and latent variables. arXiv:1710.08775',
  ],
  feedbackEffects: [
    'Forré and Mooij 2019',
    'Forré and Mooij (2019). Causal calculus in the presence of cycles, latent confounders and selection bias. UAI',
  ],
  adjustment: [
    'Perković et al. 2018',
    'Perković, Textor, Kalisch and Maathuis (2018). Complete graphical characterization and construction of adjustment sets in Markov equivalence classes of ancestral graphs. JMLR 18',
  ],
  selectedAdjustment: [
    'Correa et al. 2018',
    'Correa, Tian and Bareinboim (2018). Generalized adjustment under confounding and selection biases. AAAI',
  ],
  selectedIdentification: [
    'Correa et al. 2019',
    'Correa, Tian and Bareinboim (2019). Identification of causal effects in the presence of selection bias. AAAI',
  ],
  optimal: [
    'Henckel et al. 2022',
    'Henckel, Perković and Maathuis (2022). Graphical criteria for efficient total effect estimation via adjustment in causal linear models. JRSS B 84',
  ],
  identification: [
    'Shpitser and Pearl 2006',
    'Shpitser and Pearl (2006). Identification of joint interventional distributions in recursive semi-Markovian causal models. AAAI',
  ],
  surrogates: [
    'Lee et al. 2019',
    'Lee, Correa and Bareinboim (2019). General identifiability with arbitrary surrogate experiments. UAI',
  ],
  instruments: [
    'van der Zander et al. 2015',
    'van der Zander, Textor and Liśkiewicz (2015). Efficiently finding conditional instruments for causal inference. IJCAI',
  ],
  covariance: [
    'Shah and Peters 2020',
    'Shah and Peters (2020). The hardness of conditional independence testing and the generalised covariance measure. Annals of Statistics 48, 1514–1538',
  ],
  holm: [
    'Holm 1979',
    'Holm (1979). A simple sequentially rejective multiple test procedure. Scandinavian Journal of Statistics 6, 65–70',
  ],
} as const;

export type Reference = keyof typeof REFERENCES;
