//! What must hold after every action.

use wayfield::{
    Algorithm, Planner,
    editor::{Editor, Tab},
};

/// Returns how many paths were on show as current.
pub fn check(editor: &Editor) -> usize {
    for notice in editor.notices.shown() {
        assert!(!notice.text.contains("internal error"), "{}", notice.text);
    }
    let tab = editor.tab();
    (0..tab.map().routes().len()).filter(|&index| check_route(tab, index)).count()
}

/// A path shown as current must be what a fresh search of the map gives: to the cell if it can be exported, and in
/// cost if it is a live one. Equally cheap paths may differ in cost once smoothed.
fn check_route(tab: &Tab, index: usize) -> bool {
    let standing = tab.standing(index);
    assert!(standing.failure.is_none_or(|failure| !failure.contains("internal error")), "{standing:?}");
    let Some((shown, true)) = tab.shown_answer(index) else {
        assert!(tab.settled_answer(index).is_none(), "a stale path could be exported");
        return false;
    };
    let route = &tab.map().routes()[index];
    let query = tab.query(route);
    if matches!(query.method.algorithm, Algorithm::Floyd | Algorithm::DfsRelax) {
        return false;
    }
    let planner = Planner::new(tab.map(), tab.unit_of(route));
    let fresh = planner.solve(&query).unwrap();
    assert!(shown.path.cells().all(|cell| planner.grid().is_open(cell)), "{query:?} is shown through a wall");
    assert_eq!(shown.status, fresh.status, "{query:?}");
    if tab.settled_answer(index).is_some() {
        assert!(shown.path == fresh.path, "{query:?} settled on another path than the library's");
    } else if let Some((cost, true_cost)) =
        shown.path.cost().zip(fresh.path.cost()).filter(|_| !query.finish.smooth)
    {
        assert!((cost - true_cost).abs() <= 1e-6 * true_cost, "{query:?} shows {cost}, not {true_cost}");
    }
    true
}
