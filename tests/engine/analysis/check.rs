//! Routes against their expectations.

use wayfield::{
    Cell, Cost, Map, Rules,
    analysis::{CheckError, CheckOptions, check_routes},
    grid::{Footprint, RuleOverrides, Step},
    map::{Expectation, Profile, Route},
    search::Control,
};

use super::case::drawn;

/// Three routes over a ford, of which the second is a cart's, to which the ford is closed.
fn ford() -> Map {
    let mut map = drawn(&[".93"], Rules::default());
    let costs = [(map.terrain_named("9").unwrap(), Cost::BLOCKED)].into();
    map.set_profile(None, Profile { name: "cart".into(), costs, ..Profile::default() }).unwrap();
    let (west, east) = (Cell::new(0, 0), Cell::new(2, 0));
    let routes = [
        Route { expectation: Some(Expectation::CostAtMost(11.0)), ..Route::new("out", west, east) },
        Route { profile: Some("cart".into()), ..Route::new("supply", west, east) },
        Route { expectation: Some(Expectation::CostAtMost(11.0)), ..Route::new("back", east, west) },
    ];
    map.set_routes(routes.into()).unwrap();
    map
}

fn outcomes(options: &CheckOptions) -> Result<Vec<(Option<f64>, bool)>, CheckError> {
    let map = ford();
    Ok(check_routes(&map, options, &Control::default())?
        .iter()
        .map(|check| (check.cost, check.holds()))
        .collect())
}

#[test]
fn each_route_is_checked_with_its_own_profile_and_reported_in_order() {
    assert_eq!(
        outcomes(&CheckOptions::default()).unwrap(),
        [(Some(12.0), false), (None, true), (Some(10.0), true)]
    );
}

#[test]
fn options_replace_rules_and_profiles() {
    let rules = RuleOverrides { step: Some(Step::Average), ..RuleOverrides::default() };
    let averaged = outcomes(&CheckOptions { rules, ..CheckOptions::default() });
    assert_eq!(averaged.unwrap(), [(Some(11.0), true), (None, true), (Some(11.0), true)]);
    let carted = outcomes(&CheckOptions { profile: Some("cart".into()), ..CheckOptions::default() });
    assert_eq!(carted.unwrap(), [(None, false), (None, true), (None, false)]);
}

#[test]
fn impossible_options_are_refused() {
    let rules = RuleOverrides { footprint: Some(Footprint::Square(0)), ..RuleOverrides::default() };
    let unknown = CheckOptions { profile: Some("boat".into()), ..CheckOptions::default() };
    for options in [CheckOptions { rules, ..CheckOptions::default() }, unknown] {
        assert!(matches!(outcomes(&options), Err(CheckError::Options(_))));
    }
}
