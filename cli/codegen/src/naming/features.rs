//! Which cargo feature enables each module.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::model::{Module, Package};

/// crates.io allows 300, and `default` and `full` are two.
const MOST_FEATURES: usize = 298;

/// Shared by the smallest modules of a package that has too many.
const SHARED_FEATURE: &str = "small-modules";

/// Records what each module needs, and gives a feature to each one that its crate's root can do without.
pub(crate) fn assign_features(package: &mut Package) {
    link_modules(package);
    for krate in 0..package.crates.len() {
        let modules = &mut package.modules;
        let own: Vec<usize> = (0..modules.len()).filter(|&index| modules[index].krate == krate).collect();
        let mut pending: Vec<usize> = own.iter().copied().filter(|&index| modules[index].path.is_empty()).collect();
        let mut always_on = BTreeSet::new();
        while let Some(index) = pending.pop() {
            if always_on.insert(index) {
                pending.extend(&modules[index].needs);
            }
        }
        let mut services: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for index in own.into_iter().filter(|index| !always_on.contains(index)) {
            modules[index].feature = Some(feature_name(&modules[index].path));
            services.entry(feature_name(&modules[index].path[..1])).or_default().push(index);
        }
        share_features(modules, services.into_iter().collect());
    }
}

fn link_modules(package: &mut Package) {
    let by_path: HashMap<_, _> = package.modules.iter().enumerate().map(|(i, m)| ((m.krate, &m.path[..]), i)).collect();
    let needs_of = |(index, module): (usize, &Module)| {
        let used = module.items.iter().flat_map(|&id| package[id].uses()).map(|id| package[id].module);
        let ancestors = (1..module.path.len()).filter_map(|depth| by_path.get(&(module.krate, &module.path[..depth])));
        used.filter(|&other| other != index).chain(ancestors.copied()).collect()
    };
    let needs: Vec<BTreeSet<usize>> = package.modules.iter().enumerate().map(needs_of).collect();
    package.modules.iter_mut().zip(needs).for_each(|(module, needs)| module.needs = needs);
}

fn feature_name(path: &[String]) -> String {
    let name = path.iter().map(|segment| segment.trim_end_matches('_')).collect::<Vec<_>>().join("-");
    let name = name.replace('_', "-");
    if name == "default" || name == "full" { name + "-module" } else { name }
}

/// Keeps to the limit, where it costs least: small services get one feature each, and then the smallest share one.
fn share_features(modules: &mut [Module], mut services: Vec<(String, Vec<usize>)>) {
    services.sort_by_cached_key(|(_, members)| members.iter().map(|&index| modules[index].items.len()).sum::<usize>());
    let mut count: usize = services.iter().map(|(_, members)| members.len()).sum();
    for (service, members) in &services {
        if count > MOST_FEATURES {
            members.iter().for_each(|&index| modules[index].feature = Some(service.clone()));
            count -= members.len() - 1;
        }
    }
    if count > MOST_FEATURES {
        let smallest = services[..=count - MOST_FEATURES].iter().flat_map(|(_, members)| members);
        smallest.for_each(|&index| modules[index].feature = Some(SHARED_FEATURE.to_owned()));
    }
}
