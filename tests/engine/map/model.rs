use wayfield::{
    Cell, Cost, Map, Size,
    grid::SizeError,
    map::{Expectation, MapError, Palette, Profile, Route},
};

fn meadow() -> Map {
    Map::new(Size::new(4, 2).unwrap(), Palette::default())
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(Size::new(32_768, 12_207).is_ok());
    assert_eq!(Size::new(32_768, 12_208), Err(SizeError::TooLarge(32_768, 12_208)));
    assert_eq!(Size::new(u64::MAX, u64::MAX), Err(SizeError::TooLarge(u64::MAX, u64::MAX)));
    assert_eq!(Size::new(0, 5), Err(SizeError::Empty));
}

#[test]
fn removing_a_terrain_keeps_the_other_cells_and_prices() {
    let mut map = meadow();
    let [road, forest, swamp] = ["road", "forest", "swamp"].map(|name| map.terrain_named(name).unwrap());
    map.set_terrain(Cell::new(0, 0), road).unwrap();
    map.set_terrain(Cell::new(1, 0), swamp).unwrap();
    let costs = [(road, Cost::new(0.1).unwrap()), (swamp, Cost::BLOCKED)].into();
    map.set_profile(None, Profile { name: "cart".into(), costs, ..Profile::default() }).unwrap();

    map.remove_terrain(road, forest).unwrap();
    let mut costs = [0.0; 5];
    map.read_costs(Cell::new(0, 0), &map.unit(Some("cart")).unwrap(), &mut costs);
    assert_eq!(costs, [3.0, f64::INFINITY, 1.0, 1.0, f64::INFINITY]);
}

#[test]
fn routes_follow_their_profile_through_rename_and_removal() {
    let mut map = meadow();
    let named = |name: &str| Profile { name: name.into(), ..Profile::default() };
    map.set_profile(None, named("cart")).unwrap();
    let route =
        Route { profile: Some("cart".into()), ..Route::new("supply", Cell::new(0, 0), Cell::new(3, 1)) };
    map.set_route(None, route).unwrap();
    map.set_profile(Some(0), named("wagon")).unwrap();
    assert_eq!(map.routes()[0].profile.as_deref(), Some("wagon"));
    map.remove_profile(0);
    assert_eq!(map.routes()[0].profile, None);
}

#[test]
fn a_refused_change_leaves_the_map_as_it_was() {
    let mut map = meadow();
    let outside = map.set_route(None, Route::new("far", Cell::new(0, 0), Cell::new(4, 0)));
    assert!(matches!(outside, Err(MapError::RouteOutside { .. })));
    assert_eq!(map.set_weight(Cell::new(0, 0), 0.0), Err(MapError::BadWeight(0.0)));
    assert_eq!(map, meadow());
}

#[test]
fn cost_bounds_need_a_path() {
    assert!(Expectation::CostAtMost(0.3).holds(Some(0.1 + 0.2)));
    assert!(!Expectation::CostAtMost(0.3).holds(Some(0.301)));
    assert!(!Expectation::CostAtLeast(5.0).holds(None));
    assert!(Expectation::Unreachable.holds(None));
}
