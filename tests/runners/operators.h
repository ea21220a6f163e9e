// Generated from the tables in codegen/ by `make generate`. Do not edit.

OPERATOR(cf_flux_just) { return of_flux(cf_flux_just(MANY(0))); }
OPERATOR(cf_flux_from_iterable) { return of_flux(cf_flux_from_iterable(ITERABLE(0))); }
OPERATOR(cf_flux_range) { return of_flux(cf_flux_range(INT(0), INT(1))); }
OPERATOR(cf_flux_empty) { return of_flux(cf_flux_empty()); }
OPERATOR(cf_flux_never) { return of_flux(cf_flux_never()); }
OPERATOR(cf_flux_error) { return of_flux(cf_flux_error(ERROR(0))); }
OPERATOR(cf_flux_error_from) { return of_flux(cf_flux_error_from(CALLBACK(error_supplier, 0))); }
OPERATOR(cf_flux_defer) { return of_flux(cf_flux_defer(CALLBACK(flux_supplier, 0))); }
OPERATOR(cf_flux_interval) { return of_flux(cf_flux_interval(INT(1), &(cf_flux_interval_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_flux_create) { return of_flux(cf_flux_create(CALLBACK(flux_producer, 0), &(cf_flux_create_options){choice(a[1], "buffer drop latest error"), INT(2)})); }
OPERATOR(cf_flux_push) { return of_flux(cf_flux_push(CALLBACK(flux_producer, 0), &(cf_flux_push_options){choice(a[1], "buffer drop latest error"), INT(2)})); }
OPERATOR(cf_flux_generate) { return of_flux(cf_flux_generate(CALLBACK(generator, 0))); }
OPERATOR(cf_flux_generate_with_state) { return of_flux(cf_flux_generate_with_state(CALLBACK(supplier, 0), CALLBACK(state_generator, 1), &(cf_flux_generate_with_state_options){CALLBACK(function, 2)})); }
OPERATOR(cf_flux_using) { return of_flux(cf_flux_using(CALLBACK(supplier, 0), CALLBACK(flux_function, 1), &(cf_flux_using_options){CALLBACK(function, 2), GIVEN(3), FLAG(3)})); }
OPERATOR(cf_flux_using_when) { return of_flux(cf_flux_using_when(PUBLISHER(0), CALLBACK(flux_function, 1), CALLBACK(flux_function, 2), &(cf_flux_using_when_options){CALLBACK(flux_function2, 3), CALLBACK(flux_function, 4)})); }
OPERATOR(cf_flux_map) { return of_flux(cf_flux_map(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_map_not_null) { return of_flux(cf_flux_map_not_null(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_filter) { return of_flux(cf_flux_filter(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_filter_when) { return of_flux(cf_flux_filter_when(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_handle) { return of_flux(cf_flux_handle(flux(self), CALLBACK(handler, 0))); }
OPERATOR(cf_flux_index) { return of_flux(cf_flux_index(flux(self), &(cf_flux_index_options){CALLBACK(function2, 0)})); }
OPERATOR(cf_flux_scan) { return of_flux(cf_flux_scan(flux(self), CALLBACK(function2, 1), &(cf_flux_scan_options){GIVEN(0), ELEMENT(0)})); }
OPERATOR(cf_flux_scan_with) { return of_flux(cf_flux_scan_with(flux(self), CALLBACK(supplier, 0), CALLBACK(function2, 1))); }
OPERATOR(cf_flux_pairwise) { return of_flux(cf_flux_pairwise(flux(self))); }
OPERATOR(cf_flux_distinct) { return of_flux(cf_flux_distinct(flux(self), &(cf_flux_distinct_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_distinct_until_changed) { return of_flux(cf_flux_distinct_until_changed(flux(self), &(cf_flux_distinct_until_changed_options){CALLBACK(function, 0), CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_take) { return of_flux(cf_flux_take(flux(self), INT(0))); }
OPERATOR(cf_flux_take_for) { return of_flux(cf_flux_take_for(flux(self), INT(0))); }
OPERATOR(cf_flux_take_while) { return of_flux(cf_flux_take_while(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_take_until) { return of_flux(cf_flux_take_until(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_take_until_other) { return of_flux(cf_flux_take_until_other(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_take_last) { return of_flux(cf_flux_take_last(flux(self), INT(0))); }
OPERATOR(cf_flux_skip) { return of_flux(cf_flux_skip(flux(self), INT(0))); }
OPERATOR(cf_flux_skip_for) { return of_flux(cf_flux_skip_for(flux(self), INT(0))); }
OPERATOR(cf_flux_skip_while) { return of_flux(cf_flux_skip_while(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_skip_until) { return of_flux(cf_flux_skip_until(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_skip_until_other) { return of_flux(cf_flux_skip_until_other(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_skip_last) { return of_flux(cf_flux_skip_last(flux(self), INT(0))); }
OPERATOR(cf_flux_next) { return of_mono(cf_flux_next(flux(self))); }
OPERATOR(cf_flux_element_at) { return of_mono(cf_flux_element_at(flux(self), INT(0), &(cf_flux_element_at_options){GIVEN(1), ELEMENT(1)})); }
OPERATOR(cf_flux_last) { return of_mono(cf_flux_last(flux(self), &(cf_flux_last_options){GIVEN(0), ELEMENT(0)})); }
OPERATOR(cf_flux_single) { return of_mono(cf_flux_single(flux(self), &(cf_flux_single_options){GIVEN(0), ELEMENT(0)})); }
OPERATOR(cf_flux_single_or_empty) { return of_mono(cf_flux_single_or_empty(flux(self))); }
OPERATOR(cf_flux_ignore_elements) { return of_mono(cf_flux_ignore_elements(flux(self))); }
OPERATOR(cf_flux_flat_map) { return of_flux(cf_flux_flat_map(flux(self), CALLBACK(flux_function, 0), &(cf_flux_flat_map_options){INT(1), INT(2)})); }
OPERATOR(cf_flux_flat_map_signals) { return of_flux(cf_flux_flat_map_signals(flux(self), CALLBACK(flux_function, 0), &(cf_flux_flat_map_signals_options){CALLBACK(flux_function, 1), CALLBACK(flux_supplier, 2)})); }
OPERATOR(cf_flux_flat_map_delay_error) { return of_flux(cf_flux_flat_map_delay_error(flux(self), CALLBACK(flux_function, 0), &(cf_flux_flat_map_delay_error_options){INT(1), INT(2)})); }
OPERATOR(cf_flux_flat_map_sequential) { return of_flux(cf_flux_flat_map_sequential(flux(self), CALLBACK(flux_function, 0), &(cf_flux_flat_map_sequential_options){INT(1), INT(2)})); }
OPERATOR(cf_flux_flat_map_sequential_delay_error) { return of_flux(cf_flux_flat_map_sequential_delay_error(flux(self), CALLBACK(flux_function, 0), &(cf_flux_flat_map_sequential_delay_error_options){INT(1), INT(2)})); }
OPERATOR(cf_flux_flat_map_by_key) { return of_flux(cf_flux_flat_map_by_key(flux(self), CALLBACK(function, 0), CALLBACK(flux_function, 1), &(cf_flux_flat_map_by_key_options){INT(2)})); }
OPERATOR(cf_flux_flat_map_iterable) { return of_flux(cf_flux_flat_map_iterable(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_concat_map) { return of_flux(cf_flux_concat_map(flux(self), CALLBACK(flux_function, 0), &(cf_flux_concat_map_options){INT(1)})); }
OPERATOR(cf_flux_concat_map_delay_error) { return of_flux(cf_flux_concat_map_delay_error(flux(self), CALLBACK(flux_function, 0), &(cf_flux_concat_map_delay_error_options){INT(1)})); }
OPERATOR(cf_flux_concat_map_iterable) { return of_flux(cf_flux_concat_map_iterable(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_switch_map) { return of_flux(cf_flux_switch_map(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_exhaust_map) { return of_flux(cf_flux_exhaust_map(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_expand) { return of_flux(cf_flux_expand(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_expand_deep) { return of_flux(cf_flux_expand_deep(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_concat) { return of_flux(cf_flux_concat(SOURCES(0))); }
OPERATOR(cf_flux_concat_delay_error) { return of_flux(cf_flux_concat_delay_error(SOURCES(0))); }
OPERATOR(cf_flux_concat_with) { return of_flux(cf_flux_concat_with(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_concat_with_values) { return of_flux(cf_flux_concat_with_values(flux(self), MANY(0))); }
OPERATOR(cf_flux_start_with) { return of_flux(cf_flux_start_with(flux(self), MANY(0))); }
OPERATOR(cf_flux_start_with_other) { return of_flux(cf_flux_start_with_other(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_then) { return of_mono(cf_flux_then(flux(self), &(cf_flux_then_options){MONO(0)})); }
OPERATOR(cf_flux_then_many) { return of_flux(cf_flux_then_many(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_then_empty) { return of_mono(cf_flux_then_empty(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_switch_if_empty) { return of_flux(cf_flux_switch_if_empty(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_default_if_empty) { return of_flux(cf_flux_default_if_empty(flux(self), ELEMENT(0))); }
OPERATOR(cf_flux_merge) { return of_flux(cf_flux_merge(SOURCES(0), &(cf_flux_merge_options){GIVEN(1), INT(1), INT(2)})); }
OPERATOR(cf_flux_merge_with) { return of_flux(cf_flux_merge_with(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_merge_delay_error) { return of_flux(cf_flux_merge_delay_error(SOURCES(0), &(cf_flux_merge_delay_error_options){INT(1)})); }
OPERATOR(cf_flux_merge_sequential) { return of_flux(cf_flux_merge_sequential(SOURCES(0), &(cf_flux_merge_sequential_options){GIVEN(1), INT(1), INT(2)})); }
OPERATOR(cf_flux_merge_sequential_delay_error) { return of_flux(cf_flux_merge_sequential_delay_error(SOURCES(0), &(cf_flux_merge_sequential_delay_error_options){GIVEN(1), INT(1), INT(2)})); }
OPERATOR(cf_flux_merge_comparing) { return of_flux(cf_flux_merge_comparing(SOURCES(0), &(cf_flux_merge_comparing_options){CALLBACK(function2, 1), INT(2)})); }
OPERATOR(cf_flux_merge_comparing_delay_error) { return of_flux(cf_flux_merge_comparing_delay_error(SOURCES(0), &(cf_flux_merge_comparing_delay_error_options){CALLBACK(function2, 1), INT(2)})); }
OPERATOR(cf_flux_merge_comparing_with) { return of_flux(cf_flux_merge_comparing_with(flux(self), PUBLISHER(0), &(cf_flux_merge_comparing_with_options){CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_merge_priority) { return of_flux(cf_flux_merge_priority(SOURCES(0), &(cf_flux_merge_priority_options){CALLBACK(function2, 1), INT(2)})); }
OPERATOR(cf_flux_merge_priority_delay_error) { return of_flux(cf_flux_merge_priority_delay_error(SOURCES(0), &(cf_flux_merge_priority_delay_error_options){CALLBACK(function2, 1), INT(2)})); }
OPERATOR(cf_flux_switch_on_next) { return of_flux(cf_flux_switch_on_next(PUBLISHER(0))); }
OPERATOR(cf_flux_first_with_signal) { return of_flux(cf_flux_first_with_signal(SOURCES(0))); }
OPERATOR(cf_flux_first_with_value) { return of_flux(cf_flux_first_with_value(SOURCES(0))); }
OPERATOR(cf_flux_or) { return of_flux(cf_flux_or(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_zip) { return of_flux(cf_flux_zip(SOURCES(0), &(cf_flux_zip_options){CALLBACK(function, 1), INT(2)})); }
OPERATOR(cf_flux_zip_with) { return of_flux(cf_flux_zip_with(flux(self), PUBLISHER(0), &(cf_flux_zip_with_options){CALLBACK(function2, 1), INT(2)})); }
OPERATOR(cf_flux_zip_with_iterable) { return of_flux(cf_flux_zip_with_iterable(flux(self), ITERABLE(0), &(cf_flux_zip_with_iterable_options){CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_combine_latest) { return of_flux(cf_flux_combine_latest(SOURCES(0), &(cf_flux_combine_latest_options){CALLBACK(function, 1), INT(2)})); }
OPERATOR(cf_flux_with_latest_from) { return of_flux(cf_flux_with_latest_from(flux(self), PUBLISHER(0), &(cf_flux_with_latest_from_options){CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_join) { return of_flux(cf_flux_join(flux(self), PUBLISHER(0), CALLBACK(flux_function, 1), CALLBACK(flux_function, 2), CALLBACK(function2, 3))); }
OPERATOR(cf_flux_group_join) { return of_flux(cf_flux_group_join(flux(self), PUBLISHER(0), CALLBACK(flux_function, 1), CALLBACK(flux_function, 2), CALLBACK(function2, 3))); }
OPERATOR(cf_flux_reduce) { return of_mono(cf_flux_reduce(flux(self), CALLBACK(function2, 1), &(cf_flux_reduce_options){GIVEN(0), ELEMENT(0)})); }
OPERATOR(cf_flux_reduce_with) { return of_mono(cf_flux_reduce_with(flux(self), CALLBACK(supplier, 0), CALLBACK(function2, 1))); }
OPERATOR(cf_flux_count) { return of_mono(cf_flux_count(flux(self))); }
OPERATOR(cf_flux_all) { return of_mono(cf_flux_all(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_any) { return of_mono(cf_flux_any(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_has_elements) { return of_mono(cf_flux_has_elements(flux(self))); }
OPERATOR(cf_flux_has_element) { return of_mono(cf_flux_has_element(flux(self), ELEMENT(0))); }
OPERATOR(cf_flux_collect) { return of_mono(cf_flux_collect(flux(self), CALLBACK(supplier, 0), CALLBACK(function2, 1))); }
OPERATOR(cf_flux_collect_list) { return of_mono(cf_flux_collect_list(flux(self))); }
OPERATOR(cf_flux_collect_sorted_list) { return of_mono(cf_flux_collect_sorted_list(flux(self), &(cf_flux_collect_sorted_list_options){CALLBACK(function2, 0), CALLBACK(function, 1)})); }
OPERATOR(cf_flux_sort) { return of_flux(cf_flux_sort(flux(self), &(cf_flux_sort_options){CALLBACK(function2, 0), CALLBACK(function, 1)})); }
OPERATOR(cf_flux_buffer) { return of_flux(cf_flux_buffer(flux(self), &(cf_flux_buffer_options){GIVEN(0), INT(0), GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_buffer_for) { return of_flux(cf_flux_buffer_for(flux(self), INT(0), &(cf_flux_buffer_for_options){GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_buffer_by) { return of_flux(cf_flux_buffer_by(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_buffer_timeout) { return of_flux(cf_flux_buffer_timeout(flux(self), INT(0), INT(1))); }
OPERATOR(cf_flux_buffer_until) { return of_flux(cf_flux_buffer_until(flux(self), CALLBACK(function, 0), &(cf_flux_buffer_until_options){FLAG(1)})); }
OPERATOR(cf_flux_buffer_while) { return of_flux(cf_flux_buffer_while(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_buffer_until_changed) { return of_flux(cf_flux_buffer_until_changed(flux(self), &(cf_flux_buffer_until_changed_options){CALLBACK(function, 0), CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_buffer_when) { return of_flux(cf_flux_buffer_when(flux(self), PUBLISHER(0), CALLBACK(flux_function, 1))); }
OPERATOR(cf_flux_window) { return of_flux(cf_flux_window(flux(self), INT(0), &(cf_flux_window_options){GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_window_for) { return of_flux(cf_flux_window_for(flux(self), INT(0), &(cf_flux_window_for_options){GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_window_by) { return of_flux(cf_flux_window_by(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_window_timeout) { return of_flux(cf_flux_window_timeout(flux(self), INT(0), INT(1))); }
OPERATOR(cf_flux_window_until) { return of_flux(cf_flux_window_until(flux(self), CALLBACK(function, 0), &(cf_flux_window_until_options){FLAG(1)})); }
OPERATOR(cf_flux_window_while) { return of_flux(cf_flux_window_while(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_window_until_changed) { return of_flux(cf_flux_window_until_changed(flux(self), &(cf_flux_window_until_changed_options){CALLBACK(function, 0), CALLBACK(function2, 1)})); }
OPERATOR(cf_flux_window_when) { return of_flux(cf_flux_window_when(flux(self), PUBLISHER(0), CALLBACK(flux_function, 1))); }
OPERATOR(cf_flux_group_by) { return of_flux(cf_flux_group_by(flux(self), CALLBACK(function, 0), &(cf_flux_group_by_options){CALLBACK(function, 1), INT(2)})); }
OPERATOR(cf_flux_delay_elements) { return of_flux(cf_flux_delay_elements(flux(self), INT(0))); }
OPERATOR(cf_flux_delay_sequence) { return of_flux(cf_flux_delay_sequence(flux(self), INT(0))); }
OPERATOR(cf_flux_delay_until) { return of_flux(cf_flux_delay_until(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_delay_subscription) { return of_flux(cf_flux_delay_subscription(flux(self), INT(0))); }
OPERATOR(cf_flux_delay_subscription_until) { return of_flux(cf_flux_delay_subscription_until(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_timeout) { return of_flux(cf_flux_timeout(flux(self), INT(0), &(cf_flux_timeout_options){PUBLISHER(1)})); }
OPERATOR(cf_flux_timeout_by) { return of_flux(cf_flux_timeout_by(flux(self), PUBLISHER(0), &(cf_flux_timeout_by_options){CALLBACK(flux_function, 1), PUBLISHER(2)})); }
OPERATOR(cf_flux_debounce) { return of_flux(cf_flux_debounce(flux(self), INT(0))); }
OPERATOR(cf_flux_sample_timeout) { return of_flux(cf_flux_sample_timeout(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_sample) { return of_flux(cf_flux_sample(flux(self), INT(0))); }
OPERATOR(cf_flux_sample_by) { return of_flux(cf_flux_sample_by(flux(self), PUBLISHER(0))); }
OPERATOR(cf_flux_sample_first) { return of_flux(cf_flux_sample_first(flux(self), INT(0))); }
OPERATOR(cf_flux_sample_first_until) { return of_flux(cf_flux_sample_first_until(flux(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_throttle) { return of_flux(cf_flux_throttle(flux(self), INT(0), INT(1))); }
OPERATOR(cf_flux_timestamp) { return of_flux(cf_flux_timestamp(flux(self))); }
OPERATOR(cf_flux_elapsed) { return of_flux(cf_flux_elapsed(flux(self))); }
OPERATOR(cf_flux_timed) { return of_flux(cf_flux_timed(flux(self))); }
OPERATOR(cf_flux_on_error_resume) { return of_flux(cf_flux_on_error_resume(flux(self), CALLBACK(flux_function, 1), &(cf_flux_on_error_resume_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_error_return) { return of_flux(cf_flux_on_error_return(flux(self), ELEMENT(1), &(cf_flux_on_error_return_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_error_complete) { return of_flux(cf_flux_on_error_complete(flux(self), &(cf_flux_on_error_complete_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_error_map) { return of_flux(cf_flux_on_error_map(flux(self), CALLBACK(error_function, 1), &(cf_flux_on_error_map_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_error_continue) { return of_flux(cf_flux_on_error_continue(flux(self), CALLBACK(function2, 1), &(cf_flux_on_error_continue_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_error_stop) { return of_flux(cf_flux_on_error_stop(flux(self))); }
OPERATOR(cf_flux_retry) { return of_flux(cf_flux_retry(flux(self), &(cf_flux_retry_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_flux_retry_when) { return of_flux(cf_flux_retry_when(flux(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_flux_retry_backoff) { return of_flux(cf_flux_retry_backoff(flux(self), INT(0), INT(1), &(cf_flux_retry_backoff_options){GIVEN(2), INT(2), GIVEN(3), INT(3), FLAG(4), CALLBACK(function, 5)})); }
OPERATOR(cf_flux_repeat) { return of_flux(cf_flux_repeat(flux(self), &(cf_flux_repeat_options){GIVEN(0), INT(0), CALLBACK(supplier, 1)})); }
OPERATOR(cf_flux_repeat_when) { return of_flux(cf_flux_repeat_when(flux(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_flux_circuit_breaker) { return of_flux(cf_flux_circuit_breaker(flux(self), BREAKER(0))); }
OPERATOR(cf_flux_limit_rate) { return of_flux(cf_flux_limit_rate(flux(self), INT(0), &(cf_flux_limit_rate_options){GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_on_backpressure_buffer) { return of_flux(cf_flux_on_backpressure_buffer(flux(self), &(cf_flux_on_backpressure_buffer_options){INT(0), CALLBACK(function, 1), choice(a[2], "error drop_latest drop_oldest")})); }
OPERATOR(cf_flux_on_backpressure_buffer_for) { return of_flux(cf_flux_on_backpressure_buffer_for(flux(self), INT(0), &(cf_flux_on_backpressure_buffer_for_options){INT(1), CALLBACK(function, 2)})); }
OPERATOR(cf_flux_on_backpressure_drop) { return of_flux(cf_flux_on_backpressure_drop(flux(self), &(cf_flux_on_backpressure_drop_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_on_backpressure_latest) { return of_flux(cf_flux_on_backpressure_latest(flux(self))); }
OPERATOR(cf_flux_on_backpressure_error) { return of_flux(cf_flux_on_backpressure_error(flux(self))); }
OPERATOR(cf_flux_do_on_next) { return of_flux(cf_flux_do_on_next(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_do_on_complete) { return of_flux(cf_flux_do_on_complete(flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_flux_do_on_error) { return of_flux(cf_flux_do_on_error(flux(self), CALLBACK(function, 1), &(cf_flux_do_on_error_options){CALLBACK(function, 0)})); }
OPERATOR(cf_flux_do_on_terminate) { return of_flux(cf_flux_do_on_terminate(flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_flux_do_after_terminate) { return of_flux(cf_flux_do_after_terminate(flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_flux_do_on_cancel) { return of_flux(cf_flux_do_on_cancel(flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_flux_do_finally) { return of_flux(cf_flux_do_finally(flux(self), CALLBACK(signal_action, 0))); }
OPERATOR(cf_flux_do_first) { return of_flux(cf_flux_do_first(flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_flux_do_on_subscribe) { return of_flux(cf_flux_do_on_subscribe(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_do_on_request) { return of_flux(cf_flux_do_on_request(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_do_on_each) { return of_flux(cf_flux_do_on_each(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_materialize) { return of_flux(cf_flux_materialize(flux(self))); }
OPERATOR(cf_flux_dematerialize) { return of_flux(cf_flux_dematerialize(flux(self))); }
OPERATOR(cf_flux_log) { return of_flux(cf_flux_log(flux(self), &(cf_flux_log_options){TEXT(0)})); }
OPERATOR(cf_flux_checkpoint) { return of_flux(cf_flux_checkpoint(flux(self), &(cf_flux_checkpoint_options){TEXT(0)})); }
OPERATOR(cf_flux_name) { return of_flux(cf_flux_name(flux(self), TEXT(0))); }
OPERATOR(cf_flux_metrics) { return of_flux(cf_flux_metrics(flux(self))); }
OPERATOR(cf_flux_transform) { return of_flux(cf_flux_transform(flux(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_flux_transform_deferred) { return of_flux(cf_flux_transform_deferred(flux(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_flux_transform_deferred_contextual) { return of_flux(cf_flux_transform_deferred_contextual(flux(self), CALLBACK(flux_transformer2, 0))); }
OPERATOR(cf_flux_switch_on_first) { return of_flux(cf_flux_switch_on_first(flux(self), CALLBACK(flux_function2, 0))); }
OPERATOR(cf_flux_context_write) { return of_flux(cf_flux_context_write(flux(self), ENTRIES(0))); }
OPERATOR(cf_flux_context_write_with) { return of_flux(cf_flux_context_write_with(flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_flux_defer_contextual) { return of_flux(cf_flux_defer_contextual(CALLBACK(flux_function, 0))); }
OPERATOR(cf_flux_hide) { return of_flux(cf_flux_hide(flux(self))); }
OPERATOR(cf_flux_subscribe_on) { return of_flux(cf_flux_subscribe_on(flux(self), SCHEDULER(0))); }
OPERATOR(cf_flux_publish_on) { return of_flux(cf_flux_publish_on(flux(self), SCHEDULER(0), &(cf_flux_publish_on_options){INT(1)})); }
OPERATOR(cf_flux_cancel_on) { return of_flux(cf_flux_cancel_on(flux(self), SCHEDULER(0))); }
OPERATOR(cf_flux_parallel) { return of_parallel_flux(cf_flux_parallel(flux(self), &(cf_flux_parallel_options){GIVEN(0), INT(0), INT(1)})); }
OPERATOR(cf_flux_publish) { return of_connectable_flux(cf_flux_publish(flux(self), &(cf_flux_publish_options){INT(0)})); }
OPERATOR(cf_flux_publish_within) { return of_flux(cf_flux_publish_within(flux(self), CALLBACK(flux_transformer, 0), &(cf_flux_publish_within_options){INT(1)})); }
OPERATOR(cf_flux_replay) { return of_connectable_flux(cf_flux_replay(flux(self), &(cf_flux_replay_options){GIVEN(0), INT(0), GIVEN(1), INT(1)})); }
OPERATOR(cf_flux_share) { return of_flux(cf_flux_share(flux(self))); }
OPERATOR(cf_flux_share_next) { return of_mono(cf_flux_share_next(flux(self))); }
OPERATOR(cf_flux_cache) { return of_flux(cf_flux_cache(flux(self), &(cf_flux_cache_options){GIVEN(0), INT(0), GIVEN(1), INT(1)})); }
OPERATOR(cf_mono_just) { return of_mono(cf_mono_just(ELEMENT(0))); }
OPERATOR(cf_mono_just_or_empty) { return of_mono(cf_mono_just_or_empty(ELEMENT(0))); }
OPERATOR(cf_mono_empty) { return of_mono(cf_mono_empty()); }
OPERATOR(cf_mono_never) { return of_mono(cf_mono_never()); }
OPERATOR(cf_mono_error) { return of_mono(cf_mono_error(ERROR(0))); }
OPERATOR(cf_mono_error_from) { return of_mono(cf_mono_error_from(CALLBACK(error_supplier, 0))); }
OPERATOR(cf_mono_defer) { return of_mono(cf_mono_defer(CALLBACK(mono_supplier, 0))); }
OPERATOR(cf_mono_from_callable) { return of_mono(cf_mono_from_callable(CALLBACK(supplier, 0))); }
OPERATOR(cf_mono_from_supplier) { return of_mono(cf_mono_from_supplier(CALLBACK(supplier, 0))); }
OPERATOR(cf_mono_from_runnable) { return of_mono(cf_mono_from_runnable(CALLBACK(action, 0))); }
OPERATOR(cf_mono_from) { return of_mono(cf_mono_from(STREAM(0))); }
OPERATOR(cf_mono_from_direct) { return of_mono(cf_mono_from_direct(PUBLISHER(0))); }
OPERATOR(cf_mono_delay) { return of_mono(cf_mono_delay(INT(0))); }
OPERATOR(cf_mono_create) { return of_mono(cf_mono_create(CALLBACK(mono_producer, 0))); }
OPERATOR(cf_mono_using) { return of_mono(cf_mono_using(CALLBACK(supplier, 0), CALLBACK(mono_function, 1), &(cf_mono_using_options){CALLBACK(function, 2), GIVEN(3), FLAG(3)})); }
OPERATOR(cf_mono_using_when) { return of_mono(cf_mono_using_when(PUBLISHER(0), CALLBACK(mono_function, 1), CALLBACK(flux_function, 2), &(cf_mono_using_when_options){CALLBACK(flux_function2, 3), CALLBACK(flux_function, 4)})); }
OPERATOR(cf_mono_map) { return of_mono(cf_mono_map(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_map_not_null) { return of_mono(cf_mono_map_not_null(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_filter) { return of_mono(cf_mono_filter(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_filter_when) { return of_mono(cf_mono_filter_when(mono(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_mono_handle) { return of_mono(cf_mono_handle(mono(self), CALLBACK(handler, 0))); }
OPERATOR(cf_mono_take) { return of_mono(cf_mono_take(mono(self), INT(0))); }
OPERATOR(cf_mono_take_until_other) { return of_mono(cf_mono_take_until_other(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_single) { return of_mono(cf_mono_single(mono(self))); }
OPERATOR(cf_mono_ignore_element) { return of_mono(cf_mono_ignore_element(mono(self))); }
OPERATOR(cf_mono_ignore_elements) { return of_mono(cf_mono_ignore_elements(PUBLISHER(0))); }
OPERATOR(cf_mono_flat_map) { return of_mono(cf_mono_flat_map(mono(self), CALLBACK(mono_function, 0))); }
OPERATOR(cf_mono_flat_map_many) { return of_flux(cf_mono_flat_map_many(mono(self), CALLBACK(flux_function, 0), &(cf_mono_flat_map_many_options){CALLBACK(flux_function, 1), CALLBACK(flux_supplier, 2)})); }
OPERATOR(cf_mono_flat_map_iterable) { return of_flux(cf_mono_flat_map_iterable(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_expand) { return of_flux(cf_mono_expand(mono(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_mono_expand_deep) { return of_flux(cf_mono_expand_deep(mono(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_mono_concat_with) { return of_flux(cf_mono_concat_with(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_then) { return of_mono(cf_mono_then(mono(self), &(cf_mono_then_options){MONO(0)})); }
OPERATOR(cf_mono_then_many) { return of_flux(cf_mono_then_many(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_then_empty) { return of_mono(cf_mono_then_empty(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_then_return) { return of_mono(cf_mono_then_return(mono(self), ELEMENT(0))); }
OPERATOR(cf_mono_switch_if_empty) { return of_mono(cf_mono_switch_if_empty(mono(self), MONO(0))); }
OPERATOR(cf_mono_default_if_empty) { return of_mono(cf_mono_default_if_empty(mono(self), ELEMENT(0))); }
OPERATOR(cf_mono_merge_with) { return of_flux(cf_mono_merge_with(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_first_with_signal) { return of_mono(cf_mono_first_with_signal(MONOS(0))); }
OPERATOR(cf_mono_first_with_value) { return of_mono(cf_mono_first_with_value(MONOS(0))); }
OPERATOR(cf_mono_or) { return of_mono(cf_mono_or(mono(self), MONO(0))); }
OPERATOR(cf_mono_zip) { return of_mono(cf_mono_zip(MONOS(0), &(cf_mono_zip_options){CALLBACK(function, 1)})); }
OPERATOR(cf_mono_zip_delay_error) { return of_mono(cf_mono_zip_delay_error(MONOS(0), &(cf_mono_zip_delay_error_options){CALLBACK(function, 1)})); }
OPERATOR(cf_mono_zip_with) { return of_mono(cf_mono_zip_with(mono(self), MONO(0), &(cf_mono_zip_with_options){CALLBACK(function2, 1)})); }
OPERATOR(cf_mono_zip_when) { return of_mono(cf_mono_zip_when(mono(self), CALLBACK(mono_function, 0), &(cf_mono_zip_when_options){CALLBACK(function2, 1)})); }
OPERATOR(cf_mono_when) { return of_mono(cf_mono_when(SOURCES(0))); }
OPERATOR(cf_mono_when_delay_error) { return of_mono(cf_mono_when_delay_error(SOURCES(0))); }
OPERATOR(cf_mono_and) { return of_mono(cf_mono_and(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_sequence_equal) { return of_mono(cf_mono_sequence_equal(PUBLISHER(0), PUBLISHER(1), &(cf_mono_sequence_equal_options){CALLBACK(function2, 2), INT(3)})); }
OPERATOR(cf_mono_has_element) { return of_mono(cf_mono_has_element(mono(self))); }
OPERATOR(cf_mono_delay_element) { return of_mono(cf_mono_delay_element(mono(self), INT(0))); }
OPERATOR(cf_mono_delay_until) { return of_mono(cf_mono_delay_until(mono(self), CALLBACK(flux_function, 0))); }
OPERATOR(cf_mono_delay_subscription) { return of_mono(cf_mono_delay_subscription(mono(self), INT(0))); }
OPERATOR(cf_mono_delay_subscription_until) { return of_mono(cf_mono_delay_subscription_until(mono(self), PUBLISHER(0))); }
OPERATOR(cf_mono_timeout) { return of_mono(cf_mono_timeout(mono(self), INT(0), &(cf_mono_timeout_options){MONO(1)})); }
OPERATOR(cf_mono_timeout_by) { return of_mono(cf_mono_timeout_by(mono(self), PUBLISHER(0), &(cf_mono_timeout_by_options){MONO(1)})); }
OPERATOR(cf_mono_timestamp) { return of_mono(cf_mono_timestamp(mono(self))); }
OPERATOR(cf_mono_elapsed) { return of_mono(cf_mono_elapsed(mono(self))); }
OPERATOR(cf_mono_timed) { return of_mono(cf_mono_timed(mono(self))); }
OPERATOR(cf_mono_on_error_resume) { return of_mono(cf_mono_on_error_resume(mono(self), CALLBACK(mono_function, 1), &(cf_mono_on_error_resume_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_on_error_return) { return of_mono(cf_mono_on_error_return(mono(self), ELEMENT(1), &(cf_mono_on_error_return_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_on_error_complete) { return of_mono(cf_mono_on_error_complete(mono(self), &(cf_mono_on_error_complete_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_on_error_map) { return of_mono(cf_mono_on_error_map(mono(self), CALLBACK(error_function, 1), &(cf_mono_on_error_map_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_on_error_continue) { return of_mono(cf_mono_on_error_continue(mono(self), CALLBACK(function2, 1), &(cf_mono_on_error_continue_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_on_error_stop) { return of_mono(cf_mono_on_error_stop(mono(self))); }
OPERATOR(cf_mono_retry) { return of_mono(cf_mono_retry(mono(self), &(cf_mono_retry_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_mono_retry_when) { return of_mono(cf_mono_retry_when(mono(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_mono_retry_backoff) { return of_mono(cf_mono_retry_backoff(mono(self), INT(0), INT(1), &(cf_mono_retry_backoff_options){GIVEN(2), INT(2), GIVEN(3), INT(3), FLAG(4), CALLBACK(function, 5)})); }
OPERATOR(cf_mono_repeat) { return of_flux(cf_mono_repeat(mono(self), &(cf_mono_repeat_options){GIVEN(0), INT(0), CALLBACK(supplier, 1)})); }
OPERATOR(cf_mono_repeat_when) { return of_flux(cf_mono_repeat_when(mono(self), CALLBACK(flux_transformer, 0))); }
OPERATOR(cf_mono_repeat_when_empty) { return of_mono(cf_mono_repeat_when_empty(mono(self), CALLBACK(flux_transformer, 1), &(cf_mono_repeat_when_empty_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_mono_circuit_breaker) { return of_mono(cf_mono_circuit_breaker(mono(self), BREAKER(0))); }
OPERATOR(cf_mono_do_on_next) { return of_mono(cf_mono_do_on_next(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_do_on_success) { return of_mono(cf_mono_do_on_success(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_do_on_error) { return of_mono(cf_mono_do_on_error(mono(self), CALLBACK(function, 1), &(cf_mono_do_on_error_options){CALLBACK(function, 0)})); }
OPERATOR(cf_mono_do_on_terminate) { return of_mono(cf_mono_do_on_terminate(mono(self), CALLBACK(action, 0))); }
OPERATOR(cf_mono_do_after_terminate) { return of_mono(cf_mono_do_after_terminate(mono(self), CALLBACK(action, 0))); }
OPERATOR(cf_mono_do_on_cancel) { return of_mono(cf_mono_do_on_cancel(mono(self), CALLBACK(action, 0))); }
OPERATOR(cf_mono_do_finally) { return of_mono(cf_mono_do_finally(mono(self), CALLBACK(signal_action, 0))); }
OPERATOR(cf_mono_do_first) { return of_mono(cf_mono_do_first(mono(self), CALLBACK(action, 0))); }
OPERATOR(cf_mono_do_on_subscribe) { return of_mono(cf_mono_do_on_subscribe(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_do_on_request) { return of_mono(cf_mono_do_on_request(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_do_on_each) { return of_mono(cf_mono_do_on_each(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_materialize) { return of_mono(cf_mono_materialize(mono(self))); }
OPERATOR(cf_mono_dematerialize) { return of_mono(cf_mono_dematerialize(mono(self))); }
OPERATOR(cf_mono_log) { return of_mono(cf_mono_log(mono(self), &(cf_mono_log_options){TEXT(0)})); }
OPERATOR(cf_mono_checkpoint) { return of_mono(cf_mono_checkpoint(mono(self), &(cf_mono_checkpoint_options){TEXT(0)})); }
OPERATOR(cf_mono_name) { return of_mono(cf_mono_name(mono(self), TEXT(0))); }
OPERATOR(cf_mono_metrics) { return of_mono(cf_mono_metrics(mono(self))); }
OPERATOR(cf_mono_transform) { return of_mono(cf_mono_transform(mono(self), CALLBACK(mono_transformer, 0))); }
OPERATOR(cf_mono_transform_deferred) { return of_mono(cf_mono_transform_deferred(mono(self), CALLBACK(mono_transformer, 0))); }
OPERATOR(cf_mono_transform_deferred_contextual) { return of_mono(cf_mono_transform_deferred_contextual(mono(self), CALLBACK(mono_transformer2, 0))); }
OPERATOR(cf_mono_context_write) { return of_mono(cf_mono_context_write(mono(self), ENTRIES(0))); }
OPERATOR(cf_mono_context_write_with) { return of_mono(cf_mono_context_write_with(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_defer_contextual) { return of_mono(cf_mono_defer_contextual(CALLBACK(mono_function, 0))); }
OPERATOR(cf_mono_hide) { return of_mono(cf_mono_hide(mono(self))); }
OPERATOR(cf_mono_flux) { return of_flux(cf_mono_flux(mono(self))); }
OPERATOR(cf_mono_subscribe_on) { return of_mono(cf_mono_subscribe_on(mono(self), SCHEDULER(0))); }
OPERATOR(cf_mono_publish_on) { return of_mono(cf_mono_publish_on(mono(self), SCHEDULER(0))); }
OPERATOR(cf_mono_cancel_on) { return of_mono(cf_mono_cancel_on(mono(self), SCHEDULER(0))); }
OPERATOR(cf_mono_publish) { return of_mono(cf_mono_publish(mono(self), CALLBACK(mono_transformer, 0))); }
OPERATOR(cf_mono_share) { return of_mono(cf_mono_share(mono(self))); }
OPERATOR(cf_mono_cache) { return of_mono(cf_mono_cache(mono(self), &(cf_mono_cache_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_mono_cache_by_outcome) { return of_mono(cf_mono_cache_by_outcome(mono(self), CALLBACK(function, 0), &(cf_mono_cache_by_outcome_options){CALLBACK(function, 1), CALLBACK(supplier, 2)})); }
OPERATOR(cf_mono_cache_invalidate_if) { return of_mono(cf_mono_cache_invalidate_if(mono(self), CALLBACK(function, 0))); }
OPERATOR(cf_mono_cache_invalidate_when) { return of_mono(cf_mono_cache_invalidate_when(mono(self), CALLBACK(flux_function, 0), &(cf_mono_cache_invalidate_when_options){CALLBACK(function, 1)})); }
OPERATOR(cf_connectable_flux_auto_connect) { return of_flux(cf_connectable_flux_auto_connect(connectable_flux(self), &(cf_connectable_flux_auto_connect_options){GIVEN(0), INT(0)})); }
OPERATOR(cf_connectable_flux_ref_count) { return of_flux(cf_connectable_flux_ref_count(connectable_flux(self), &(cf_connectable_flux_ref_count_options){INT(0), INT(1)})); }
OPERATOR(cf_connectable_flux_flux) { return of_flux(cf_connectable_flux_flux(connectable_flux(self))); }
OPERATOR(cf_parallel_flux_map) { return of_parallel_flux(cf_parallel_flux_map(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_filter) { return of_parallel_flux(cf_parallel_flux_filter(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_flat_map) { return of_parallel_flux(cf_parallel_flux_flat_map(parallel_flux(self), CALLBACK(flux_function, 0), &(cf_parallel_flux_flat_map_options){INT(1), INT(2), FLAG(3)})); }
OPERATOR(cf_parallel_flux_concat_map) { return of_parallel_flux(cf_parallel_flux_concat_map(parallel_flux(self), CALLBACK(flux_function, 0), &(cf_parallel_flux_concat_map_options){INT(1)})); }
OPERATOR(cf_parallel_flux_concat_map_delay_error) { return of_parallel_flux(cf_parallel_flux_concat_map_delay_error(parallel_flux(self), CALLBACK(flux_function, 0), &(cf_parallel_flux_concat_map_delay_error_options){INT(1)})); }
OPERATOR(cf_parallel_flux_collect) { return of_parallel_flux(cf_parallel_flux_collect(parallel_flux(self), CALLBACK(supplier, 0), CALLBACK(function2, 1))); }
OPERATOR(cf_parallel_flux_do_on_next) { return of_parallel_flux(cf_parallel_flux_do_on_next(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_do_on_complete) { return of_parallel_flux(cf_parallel_flux_do_on_complete(parallel_flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_parallel_flux_do_on_error) { return of_parallel_flux(cf_parallel_flux_do_on_error(parallel_flux(self), CALLBACK(function, 1), &(cf_parallel_flux_do_on_error_options){CALLBACK(function, 0)})); }
OPERATOR(cf_parallel_flux_do_on_terminate) { return of_parallel_flux(cf_parallel_flux_do_on_terminate(parallel_flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_parallel_flux_do_after_terminate) { return of_parallel_flux(cf_parallel_flux_do_after_terminate(parallel_flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_parallel_flux_do_on_cancel) { return of_parallel_flux(cf_parallel_flux_do_on_cancel(parallel_flux(self), CALLBACK(action, 0))); }
OPERATOR(cf_parallel_flux_do_on_subscribe) { return of_parallel_flux(cf_parallel_flux_do_on_subscribe(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_do_on_request) { return of_parallel_flux(cf_parallel_flux_do_on_request(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_do_on_each) { return of_parallel_flux(cf_parallel_flux_do_on_each(parallel_flux(self), CALLBACK(function, 0))); }
OPERATOR(cf_parallel_flux_log) { return of_parallel_flux(cf_parallel_flux_log(parallel_flux(self), &(cf_parallel_flux_log_options){TEXT(0)})); }
OPERATOR(cf_parallel_flux_checkpoint) { return of_parallel_flux(cf_parallel_flux_checkpoint(parallel_flux(self), &(cf_parallel_flux_checkpoint_options){TEXT(0)})); }
OPERATOR(cf_parallel_flux_name) { return of_parallel_flux(cf_parallel_flux_name(parallel_flux(self), TEXT(0))); }
OPERATOR(cf_parallel_flux_hide) { return of_parallel_flux(cf_parallel_flux_hide(parallel_flux(self))); }
OPERATOR(cf_parallel_flux_from) { return of_parallel_flux(cf_parallel_flux_from(SOURCES(0))); }
OPERATOR(cf_parallel_flux_run_on) { return of_parallel_flux(cf_parallel_flux_run_on(parallel_flux(self), SCHEDULER(0), &(cf_parallel_flux_run_on_options){INT(1)})); }
OPERATOR(cf_parallel_flux_sequential) { return of_flux(cf_parallel_flux_sequential(parallel_flux(self), &(cf_parallel_flux_sequential_options){INT(0)})); }
OPERATOR(cf_parallel_flux_ordered) { return of_flux(cf_parallel_flux_ordered(parallel_flux(self), CALLBACK(function2, 0), &(cf_parallel_flux_ordered_options){INT(1)})); }
OPERATOR(cf_parallel_flux_sorted) { return of_flux(cf_parallel_flux_sorted(parallel_flux(self), CALLBACK(function2, 0))); }
OPERATOR(cf_parallel_flux_collect_sorted_list) { return of_mono(cf_parallel_flux_collect_sorted_list(parallel_flux(self), CALLBACK(function2, 0))); }
OPERATOR(cf_parallel_flux_reduce) { return of_mono(cf_parallel_flux_reduce(parallel_flux(self), CALLBACK(function2, 0))); }
OPERATOR(cf_parallel_flux_reduce_each) { return of_parallel_flux(cf_parallel_flux_reduce_each(parallel_flux(self), CALLBACK(supplier, 0), CALLBACK(function2, 1))); }
OPERATOR(cf_parallel_flux_then) { return of_mono(cf_parallel_flux_then(parallel_flux(self))); }
OPERATOR(cf_parallel_flux_groups) { return of_flux(cf_parallel_flux_groups(parallel_flux(self))); }
OPERATOR(cf_parallel_flux_transform_groups) { return of_parallel_flux(cf_parallel_flux_transform_groups(parallel_flux(self), CALLBACK(flux_function, 0))); }

static const operator operators[] = {
  {"Flux.just", call_cf_flux_just, SPREAD, {"values", NULL}},
  {"Flux.from_iterable", call_cf_flux_from_iterable, PLAIN, {"iterable", NULL}},
  {"Flux.range", call_cf_flux_range, PLAIN, {"start", "count", NULL}},
  {"Flux.empty", call_cf_flux_empty, PLAIN, {NULL}},
  {"Flux.never", call_cf_flux_never, PLAIN, {NULL}},
  {"Flux.error", call_cf_flux_error, PLAIN, {"error", NULL}},
  {"Flux.error_from", call_cf_flux_error_from, PLAIN, {"supplier", NULL}},
  {"Flux.defer", call_cf_flux_defer, PLAIN, {"supplier", NULL}},
  {"Flux.interval", call_cf_flux_interval, LEADING, {"delay", "period", NULL}},
  {"Flux.create", call_cf_flux_create, PLAIN, {"producer", "backpressure", "max_size", NULL}},
  {"Flux.push", call_cf_flux_push, PLAIN, {"producer", "backpressure", "max_size", NULL}},
  {"Flux.generate", call_cf_flux_generate, PLAIN, {"generator", NULL}},
  {"Flux.generate_with_state", call_cf_flux_generate_with_state, PLAIN, {"initial", "generator", "cleanup", NULL}},
  {"Flux.using", call_cf_flux_using, PLAIN, {"open", "body", "close", "eager", NULL}},
  {"Flux.using_when", call_cf_flux_using_when, PLAIN, {"open", "body", "on_complete", "on_error", "on_cancel", NULL}},
  {".Flux.map", call_cf_flux_map, PLAIN, {"mapper", NULL}},
  {".Flux.map_not_null", call_cf_flux_map_not_null, PLAIN, {"mapper", NULL}},
  {".Flux.filter", call_cf_flux_filter, PLAIN, {"predicate", NULL}},
  {".Flux.filter_when", call_cf_flux_filter_when, PLAIN, {"predicate", NULL}},
  {".Flux.handle", call_cf_flux_handle, PLAIN, {"handler", NULL}},
  {".Flux.index", call_cf_flux_index, PLAIN, {"combinator", NULL}},
  {".Flux.scan", call_cf_flux_scan, LEADING, {"initial", "accumulator", NULL}},
  {".Flux.scan_with", call_cf_flux_scan_with, PLAIN, {"initial", "accumulator", NULL}},
  {".Flux.pairwise", call_cf_flux_pairwise, PLAIN, {NULL}},
  {".Flux.distinct", call_cf_flux_distinct, PLAIN, {"key", NULL}},
  {".Flux.distinct_until_changed", call_cf_flux_distinct_until_changed, PLAIN, {"key", "same", NULL}},
  {".Flux.take", call_cf_flux_take, PLAIN, {"count", NULL}},
  {".Flux.take_for", call_cf_flux_take_for, PLAIN, {"duration", NULL}},
  {".Flux.take_while", call_cf_flux_take_while, PLAIN, {"predicate", NULL}},
  {".Flux.take_until", call_cf_flux_take_until, PLAIN, {"predicate", NULL}},
  {".Flux.take_until_other", call_cf_flux_take_until_other, PLAIN, {"other", NULL}},
  {".Flux.take_last", call_cf_flux_take_last, PLAIN, {"count", NULL}},
  {".Flux.skip", call_cf_flux_skip, PLAIN, {"count", NULL}},
  {".Flux.skip_for", call_cf_flux_skip_for, PLAIN, {"duration", NULL}},
  {".Flux.skip_while", call_cf_flux_skip_while, PLAIN, {"predicate", NULL}},
  {".Flux.skip_until", call_cf_flux_skip_until, PLAIN, {"predicate", NULL}},
  {".Flux.skip_until_other", call_cf_flux_skip_until_other, PLAIN, {"other", NULL}},
  {".Flux.skip_last", call_cf_flux_skip_last, PLAIN, {"count", NULL}},
  {".Flux.next", call_cf_flux_next, PLAIN, {NULL}},
  {".Flux.element_at", call_cf_flux_element_at, PLAIN, {"index", "default_value", NULL}},
  {".Flux.last", call_cf_flux_last, PLAIN, {"default_value", NULL}},
  {".Flux.single", call_cf_flux_single, PLAIN, {"default_value", NULL}},
  {".Flux.single_or_empty", call_cf_flux_single_or_empty, PLAIN, {NULL}},
  {".Flux.ignore_elements", call_cf_flux_ignore_elements, PLAIN, {NULL}},
  {".Flux.flat_map", call_cf_flux_flat_map, PLAIN, {"mapper", "concurrency", "prefetch", NULL}},
  {".Flux.flat_map_signals", call_cf_flux_flat_map_signals, PLAIN, {"on_next", "on_error", "on_complete", NULL}},
  {".Flux.flat_map_delay_error", call_cf_flux_flat_map_delay_error, PLAIN, {"mapper", "concurrency", "prefetch", NULL}},
  {".Flux.flat_map_sequential", call_cf_flux_flat_map_sequential, PLAIN, {"mapper", "concurrency", "prefetch", NULL}},
  {".Flux.flat_map_sequential_delay_error", call_cf_flux_flat_map_sequential_delay_error, PLAIN, {"mapper", "concurrency", "prefetch", NULL}},
  {".Flux.flat_map_by_key", call_cf_flux_flat_map_by_key, PLAIN, {"key", "mapper", "concurrency", NULL}},
  {".Flux.flat_map_iterable", call_cf_flux_flat_map_iterable, PLAIN, {"mapper", NULL}},
  {".Flux.concat_map", call_cf_flux_concat_map, PLAIN, {"mapper", "prefetch", NULL}},
  {".Flux.concat_map_delay_error", call_cf_flux_concat_map_delay_error, PLAIN, {"mapper", "prefetch", NULL}},
  {".Flux.concat_map_iterable", call_cf_flux_concat_map_iterable, PLAIN, {"mapper", NULL}},
  {".Flux.switch_map", call_cf_flux_switch_map, PLAIN, {"mapper", NULL}},
  {".Flux.exhaust_map", call_cf_flux_exhaust_map, PLAIN, {"mapper", NULL}},
  {".Flux.expand", call_cf_flux_expand, PLAIN, {"expander", NULL}},
  {".Flux.expand_deep", call_cf_flux_expand_deep, PLAIN, {"expander", NULL}},
  {"Flux.concat", call_cf_flux_concat, PLAIN, {"sources", NULL}},
  {"Flux.concat_delay_error", call_cf_flux_concat_delay_error, PLAIN, {"sources", NULL}},
  {".Flux.concat_with", call_cf_flux_concat_with, PLAIN, {"other", NULL}},
  {".Flux.concat_with_values", call_cf_flux_concat_with_values, SPREAD, {"values", NULL}},
  {".Flux.start_with", call_cf_flux_start_with, SPREAD, {"values", NULL}},
  {".Flux.start_with_other", call_cf_flux_start_with_other, PLAIN, {"other", NULL}},
  {".Flux.then", call_cf_flux_then, PLAIN, {"other", NULL}},
  {".Flux.then_many", call_cf_flux_then_many, PLAIN, {"other", NULL}},
  {".Flux.then_empty", call_cf_flux_then_empty, PLAIN, {"other", NULL}},
  {".Flux.switch_if_empty", call_cf_flux_switch_if_empty, PLAIN, {"alternative", NULL}},
  {".Flux.default_if_empty", call_cf_flux_default_if_empty, PLAIN, {"value", NULL}},
  {"Flux.merge", call_cf_flux_merge, PLAIN, {"sources", "concurrency", "prefetch", NULL}},
  {".Flux.merge_with", call_cf_flux_merge_with, PLAIN, {"other", NULL}},
  {"Flux.merge_delay_error", call_cf_flux_merge_delay_error, PLAIN, {"sources", "prefetch", NULL}},
  {"Flux.merge_sequential", call_cf_flux_merge_sequential, PLAIN, {"sources", "concurrency", "prefetch", NULL}},
  {"Flux.merge_sequential_delay_error", call_cf_flux_merge_sequential_delay_error, PLAIN, {"sources", "concurrency", "prefetch", NULL}},
  {"Flux.merge_comparing", call_cf_flux_merge_comparing, PLAIN, {"sources", "comparator", "prefetch", NULL}},
  {"Flux.merge_comparing_delay_error", call_cf_flux_merge_comparing_delay_error, PLAIN, {"sources", "comparator", "prefetch", NULL}},
  {".Flux.merge_comparing_with", call_cf_flux_merge_comparing_with, PLAIN, {"other", "comparator", NULL}},
  {"Flux.merge_priority", call_cf_flux_merge_priority, PLAIN, {"sources", "comparator", "prefetch", NULL}},
  {"Flux.merge_priority_delay_error", call_cf_flux_merge_priority_delay_error, PLAIN, {"sources", "comparator", "prefetch", NULL}},
  {"Flux.switch_on_next", call_cf_flux_switch_on_next, PLAIN, {"sources", NULL}},
  {"Flux.first_with_signal", call_cf_flux_first_with_signal, PLAIN, {"sources", NULL}},
  {"Flux.first_with_value", call_cf_flux_first_with_value, PLAIN, {"sources", NULL}},
  {".Flux.or", call_cf_flux_or, PLAIN, {"other", NULL}},
  {"Flux.zip", call_cf_flux_zip, PLAIN, {"sources", "combinator", "prefetch", NULL}},
  {".Flux.zip_with", call_cf_flux_zip_with, PLAIN, {"other", "combinator", "prefetch", NULL}},
  {".Flux.zip_with_iterable", call_cf_flux_zip_with_iterable, PLAIN, {"iterable", "combinator", NULL}},
  {"Flux.combine_latest", call_cf_flux_combine_latest, PLAIN, {"sources", "combinator", "prefetch", NULL}},
  {".Flux.with_latest_from", call_cf_flux_with_latest_from, PLAIN, {"other", "combinator", NULL}},
  {".Flux.join", call_cf_flux_join, PLAIN, {"other", "left_end", "right_end", "combinator", NULL}},
  {".Flux.group_join", call_cf_flux_group_join, PLAIN, {"other", "left_end", "right_end", "combinator", NULL}},
  {".Flux.reduce", call_cf_flux_reduce, LEADING, {"initial", "accumulator", NULL}},
  {".Flux.reduce_with", call_cf_flux_reduce_with, PLAIN, {"initial", "accumulator", NULL}},
  {".Flux.count", call_cf_flux_count, PLAIN, {NULL}},
  {".Flux.all", call_cf_flux_all, PLAIN, {"predicate", NULL}},
  {".Flux.any", call_cf_flux_any, PLAIN, {"predicate", NULL}},
  {".Flux.has_elements", call_cf_flux_has_elements, PLAIN, {NULL}},
  {".Flux.has_element", call_cf_flux_has_element, PLAIN, {"value", NULL}},
  {".Flux.collect", call_cf_flux_collect, PLAIN, {"container", "add", NULL}},
  {".Flux.collect_list", call_cf_flux_collect_list, PLAIN, {NULL}},
  {".Flux.collect_sorted_list", call_cf_flux_collect_sorted_list, PLAIN, {"comparator", "key", NULL}},
  {".Flux.sort", call_cf_flux_sort, PLAIN, {"comparator", "key", NULL}},
  {".Flux.buffer", call_cf_flux_buffer, PLAIN, {"max_size", "skip", NULL}},
  {".Flux.buffer_for", call_cf_flux_buffer_for, PLAIN, {"duration", "every", NULL}},
  {".Flux.buffer_by", call_cf_flux_buffer_by, PLAIN, {"boundary", NULL}},
  {".Flux.buffer_timeout", call_cf_flux_buffer_timeout, PLAIN, {"max_size", "timeout", NULL}},
  {".Flux.buffer_until", call_cf_flux_buffer_until, PLAIN, {"predicate", "cut_before", NULL}},
  {".Flux.buffer_while", call_cf_flux_buffer_while, PLAIN, {"predicate", NULL}},
  {".Flux.buffer_until_changed", call_cf_flux_buffer_until_changed, PLAIN, {"key", "same", NULL}},
  {".Flux.buffer_when", call_cf_flux_buffer_when, PLAIN, {"openings", "closing", NULL}},
  {".Flux.window", call_cf_flux_window, PLAIN, {"max_size", "skip", NULL}},
  {".Flux.window_for", call_cf_flux_window_for, PLAIN, {"duration", "every", NULL}},
  {".Flux.window_by", call_cf_flux_window_by, PLAIN, {"boundary", NULL}},
  {".Flux.window_timeout", call_cf_flux_window_timeout, PLAIN, {"max_size", "timeout", NULL}},
  {".Flux.window_until", call_cf_flux_window_until, PLAIN, {"predicate", "cut_before", NULL}},
  {".Flux.window_while", call_cf_flux_window_while, PLAIN, {"predicate", NULL}},
  {".Flux.window_until_changed", call_cf_flux_window_until_changed, PLAIN, {"key", "same", NULL}},
  {".Flux.window_when", call_cf_flux_window_when, PLAIN, {"openings", "closing", NULL}},
  {".Flux.group_by", call_cf_flux_group_by, PLAIN, {"key", "value", "prefetch", NULL}},
  {".Flux.delay_elements", call_cf_flux_delay_elements, PLAIN, {"delay", NULL}},
  {".Flux.delay_sequence", call_cf_flux_delay_sequence, PLAIN, {"delay", NULL}},
  {".Flux.delay_until", call_cf_flux_delay_until, PLAIN, {"trigger", NULL}},
  {".Flux.delay_subscription", call_cf_flux_delay_subscription, PLAIN, {"delay", NULL}},
  {".Flux.delay_subscription_until", call_cf_flux_delay_subscription_until, PLAIN, {"other", NULL}},
  {".Flux.timeout", call_cf_flux_timeout, PLAIN, {"duration", "fallback", NULL}},
  {".Flux.timeout_by", call_cf_flux_timeout_by, PLAIN, {"first", "next", "fallback", NULL}},
  {".Flux.debounce", call_cf_flux_debounce, PLAIN, {"duration", NULL}},
  {".Flux.sample_timeout", call_cf_flux_sample_timeout, PLAIN, {"quiet", NULL}},
  {".Flux.sample", call_cf_flux_sample, PLAIN, {"period", NULL}},
  {".Flux.sample_by", call_cf_flux_sample_by, PLAIN, {"sampler", NULL}},
  {".Flux.sample_first", call_cf_flux_sample_first, PLAIN, {"duration", NULL}},
  {".Flux.sample_first_until", call_cf_flux_sample_first_until, PLAIN, {"pause", NULL}},
  {".Flux.throttle", call_cf_flux_throttle, PLAIN, {"count", "per", NULL}},
  {".Flux.timestamp", call_cf_flux_timestamp, PLAIN, {NULL}},
  {".Flux.elapsed", call_cf_flux_elapsed, PLAIN, {NULL}},
  {".Flux.timed", call_cf_flux_timed, PLAIN, {NULL}},
  {".Flux.on_error_resume", call_cf_flux_on_error_resume, LEADING, {"when", "fallback", NULL}},
  {".Flux.on_error_return", call_cf_flux_on_error_return, LEADING, {"when", "value", NULL}},
  {".Flux.on_error_complete", call_cf_flux_on_error_complete, PLAIN, {"when", NULL}},
  {".Flux.on_error_map", call_cf_flux_on_error_map, LEADING, {"when", "mapper", NULL}},
  {".Flux.on_error_continue", call_cf_flux_on_error_continue, LEADING, {"when", "handler", NULL}},
  {".Flux.on_error_stop", call_cf_flux_on_error_stop, PLAIN, {NULL}},
  {".Flux.retry", call_cf_flux_retry, PLAIN, {"count", NULL}},
  {".Flux.retry_when", call_cf_flux_retry_when, PLAIN, {"retry", NULL}},
  {".Flux.retry_backoff", call_cf_flux_retry_backoff, PLAIN, {"count", "min_backoff", "max_backoff", "jitter_percent", "transient_errors", "when", NULL}},
  {".Flux.repeat", call_cf_flux_repeat, PLAIN, {"count", "predicate", NULL}},
  {".Flux.repeat_when", call_cf_flux_repeat_when, PLAIN, {"companion", NULL}},
  {".Flux.circuit_breaker", call_cf_flux_circuit_breaker, PLAIN, {"breaker", NULL}},
  {".Flux.limit_rate", call_cf_flux_limit_rate, PLAIN, {"high_tide", "low_tide", NULL}},
  {".Flux.on_backpressure_buffer", call_cf_flux_on_backpressure_buffer, PLAIN, {"max_size", "on_overflow", "strategy", NULL}},
  {".Flux.on_backpressure_buffer_for", call_cf_flux_on_backpressure_buffer_for, PLAIN, {"ttl", "max_size", "on_overflow", NULL}},
  {".Flux.on_backpressure_drop", call_cf_flux_on_backpressure_drop, PLAIN, {"on_drop", NULL}},
  {".Flux.on_backpressure_latest", call_cf_flux_on_backpressure_latest, PLAIN, {NULL}},
  {".Flux.on_backpressure_error", call_cf_flux_on_backpressure_error, PLAIN, {NULL}},
  {".Flux.do_on_next", call_cf_flux_do_on_next, PLAIN, {"action", NULL}},
  {".Flux.do_on_complete", call_cf_flux_do_on_complete, PLAIN, {"action", NULL}},
  {".Flux.do_on_error", call_cf_flux_do_on_error, LEADING, {"when", "action", NULL}},
  {".Flux.do_on_terminate", call_cf_flux_do_on_terminate, PLAIN, {"action", NULL}},
  {".Flux.do_after_terminate", call_cf_flux_do_after_terminate, PLAIN, {"action", NULL}},
  {".Flux.do_on_cancel", call_cf_flux_do_on_cancel, PLAIN, {"action", NULL}},
  {".Flux.do_finally", call_cf_flux_do_finally, PLAIN, {"action", NULL}},
  {".Flux.do_first", call_cf_flux_do_first, PLAIN, {"action", NULL}},
  {".Flux.do_on_subscribe", call_cf_flux_do_on_subscribe, PLAIN, {"action", NULL}},
  {".Flux.do_on_request", call_cf_flux_do_on_request, PLAIN, {"action", NULL}},
  {".Flux.do_on_each", call_cf_flux_do_on_each, PLAIN, {"action", NULL}},
  {".Flux.materialize", call_cf_flux_materialize, PLAIN, {NULL}},
  {".Flux.dematerialize", call_cf_flux_dematerialize, PLAIN, {NULL}},
  {".Flux.log", call_cf_flux_log, PLAIN, {"category", NULL}},
  {".Flux.checkpoint", call_cf_flux_checkpoint, PLAIN, {"name", NULL}},
  {".Flux.name", call_cf_flux_name, PLAIN, {"name", NULL}},
  {".Flux.metrics", call_cf_flux_metrics, PLAIN, {NULL}},
  {".Flux.transform", call_cf_flux_transform, PLAIN, {"transformer", NULL}},
  {".Flux.transform_deferred", call_cf_flux_transform_deferred, PLAIN, {"transformer", NULL}},
  {".Flux.transform_deferred_contextual", call_cf_flux_transform_deferred_contextual, PLAIN, {"transformer", NULL}},
  {".Flux.switch_on_first", call_cf_flux_switch_on_first, PLAIN, {"transformer", NULL}},
  {".Flux.context_write", call_cf_flux_context_write, PLAIN, {"entries", NULL}},
  {".Flux.context_write_with", call_cf_flux_context_write_with, PLAIN, {"change", NULL}},
  {"Flux.defer_contextual", call_cf_flux_defer_contextual, PLAIN, {"supplier", NULL}},
  {".Flux.hide", call_cf_flux_hide, PLAIN, {NULL}},
  {".Flux.subscribe_on", call_cf_flux_subscribe_on, PLAIN, {"scheduler", NULL}},
  {".Flux.publish_on", call_cf_flux_publish_on, PLAIN, {"scheduler", "prefetch", NULL}},
  {".Flux.cancel_on", call_cf_flux_cancel_on, PLAIN, {"scheduler", NULL}},
  {".Flux.parallel", call_cf_flux_parallel, PLAIN, {"parallelism", "prefetch", NULL}},
  {".Flux.publish", call_cf_flux_publish, PLAIN, {"prefetch", NULL}},
  {".Flux.publish_within", call_cf_flux_publish_within, PLAIN, {"transformer", "prefetch", NULL}},
  {".Flux.replay", call_cf_flux_replay, PLAIN, {"history", "ttl", NULL}},
  {".Flux.share", call_cf_flux_share, PLAIN, {NULL}},
  {".Flux.share_next", call_cf_flux_share_next, PLAIN, {NULL}},
  {".Flux.cache", call_cf_flux_cache, PLAIN, {"history", "ttl", NULL}},
  {"Mono.just", call_cf_mono_just, PLAIN, {"value", NULL}},
  {"Mono.just_or_empty", call_cf_mono_just_or_empty, PLAIN, {"value", NULL}},
  {"Mono.empty", call_cf_mono_empty, PLAIN, {NULL}},
  {"Mono.never", call_cf_mono_never, PLAIN, {NULL}},
  {"Mono.error", call_cf_mono_error, PLAIN, {"error", NULL}},
  {"Mono.error_from", call_cf_mono_error_from, PLAIN, {"supplier", NULL}},
  {"Mono.defer", call_cf_mono_defer, PLAIN, {"supplier", NULL}},
  {"Mono.from_callable", call_cf_mono_from_callable, PLAIN, {"callable", NULL}},
  {"Mono.from_supplier", call_cf_mono_from_supplier, PLAIN, {"supplier", NULL}},
  {"Mono.from_runnable", call_cf_mono_from_runnable, PLAIN, {"action", NULL}},
  {"Mono.from", call_cf_mono_from, PLAIN, {"publisher", NULL}},
  {"Mono.from_direct", call_cf_mono_from_direct, PLAIN, {"publisher", NULL}},
  {"Mono.delay", call_cf_mono_delay, PLAIN, {"duration", NULL}},
  {"Mono.create", call_cf_mono_create, PLAIN, {"producer", NULL}},
  {"Mono.using", call_cf_mono_using, PLAIN, {"open", "body", "close", "eager", NULL}},
  {"Mono.using_when", call_cf_mono_using_when, PLAIN, {"open", "body", "on_complete", "on_error", "on_cancel", NULL}},
  {".Mono.map", call_cf_mono_map, PLAIN, {"mapper", NULL}},
  {".Mono.map_not_null", call_cf_mono_map_not_null, PLAIN, {"mapper", NULL}},
  {".Mono.filter", call_cf_mono_filter, PLAIN, {"predicate", NULL}},
  {".Mono.filter_when", call_cf_mono_filter_when, PLAIN, {"predicate", NULL}},
  {".Mono.handle", call_cf_mono_handle, PLAIN, {"handler", NULL}},
  {".Mono.take", call_cf_mono_take, PLAIN, {"duration", NULL}},
  {".Mono.take_until_other", call_cf_mono_take_until_other, PLAIN, {"other", NULL}},
  {".Mono.single", call_cf_mono_single, PLAIN, {NULL}},
  {".Mono.ignore_element", call_cf_mono_ignore_element, PLAIN, {NULL}},
  {"Mono.ignore_elements", call_cf_mono_ignore_elements, PLAIN, {"publisher", NULL}},
  {".Mono.flat_map", call_cf_mono_flat_map, PLAIN, {"mapper", NULL}},
  {".Mono.flat_map_many", call_cf_mono_flat_map_many, PLAIN, {"mapper", "on_error", "on_complete", NULL}},
  {".Mono.flat_map_iterable", call_cf_mono_flat_map_iterable, PLAIN, {"mapper", NULL}},
  {".Mono.expand", call_cf_mono_expand, PLAIN, {"expander", NULL}},
  {".Mono.expand_deep", call_cf_mono_expand_deep, PLAIN, {"expander", NULL}},
  {".Mono.concat_with", call_cf_mono_concat_with, PLAIN, {"other", NULL}},
  {".Mono.then", call_cf_mono_then, PLAIN, {"other", NULL}},
  {".Mono.then_many", call_cf_mono_then_many, PLAIN, {"other", NULL}},
  {".Mono.then_empty", call_cf_mono_then_empty, PLAIN, {"other", NULL}},
  {".Mono.then_return", call_cf_mono_then_return, PLAIN, {"value", NULL}},
  {".Mono.switch_if_empty", call_cf_mono_switch_if_empty, PLAIN, {"alternative", NULL}},
  {".Mono.default_if_empty", call_cf_mono_default_if_empty, PLAIN, {"value", NULL}},
  {".Mono.merge_with", call_cf_mono_merge_with, PLAIN, {"other", NULL}},
  {"Mono.first_with_signal", call_cf_mono_first_with_signal, PLAIN, {"sources", NULL}},
  {"Mono.first_with_value", call_cf_mono_first_with_value, PLAIN, {"sources", NULL}},
  {".Mono.or", call_cf_mono_or, PLAIN, {"other", NULL}},
  {"Mono.zip", call_cf_mono_zip, PLAIN, {"sources", "combinator", NULL}},
  {"Mono.zip_delay_error", call_cf_mono_zip_delay_error, PLAIN, {"sources", "combinator", NULL}},
  {".Mono.zip_with", call_cf_mono_zip_with, PLAIN, {"other", "combinator", NULL}},
  {".Mono.zip_when", call_cf_mono_zip_when, PLAIN, {"mapper", "combinator", NULL}},
  {"Mono.when", call_cf_mono_when, PLAIN, {"sources", NULL}},
  {"Mono.when_delay_error", call_cf_mono_when_delay_error, PLAIN, {"sources", NULL}},
  {".Mono.and", call_cf_mono_and, PLAIN, {"other", NULL}},
  {"Mono.sequence_equal", call_cf_mono_sequence_equal, PLAIN, {"first", "second", "same", "prefetch", NULL}},
  {".Mono.has_element", call_cf_mono_has_element, PLAIN, {NULL}},
  {".Mono.delay_element", call_cf_mono_delay_element, PLAIN, {"delay", NULL}},
  {".Mono.delay_until", call_cf_mono_delay_until, PLAIN, {"trigger", NULL}},
  {".Mono.delay_subscription", call_cf_mono_delay_subscription, PLAIN, {"delay", NULL}},
  {".Mono.delay_subscription_until", call_cf_mono_delay_subscription_until, PLAIN, {"other", NULL}},
  {".Mono.timeout", call_cf_mono_timeout, PLAIN, {"duration", "fallback", NULL}},
  {".Mono.timeout_by", call_cf_mono_timeout_by, PLAIN, {"first", "fallback", NULL}},
  {".Mono.timestamp", call_cf_mono_timestamp, PLAIN, {NULL}},
  {".Mono.elapsed", call_cf_mono_elapsed, PLAIN, {NULL}},
  {".Mono.timed", call_cf_mono_timed, PLAIN, {NULL}},
  {".Mono.on_error_resume", call_cf_mono_on_error_resume, LEADING, {"when", "fallback", NULL}},
  {".Mono.on_error_return", call_cf_mono_on_error_return, LEADING, {"when", "value", NULL}},
  {".Mono.on_error_complete", call_cf_mono_on_error_complete, PLAIN, {"when", NULL}},
  {".Mono.on_error_map", call_cf_mono_on_error_map, LEADING, {"when", "mapper", NULL}},
  {".Mono.on_error_continue", call_cf_mono_on_error_continue, LEADING, {"when", "handler", NULL}},
  {".Mono.on_error_stop", call_cf_mono_on_error_stop, PLAIN, {NULL}},
  {".Mono.retry", call_cf_mono_retry, PLAIN, {"count", NULL}},
  {".Mono.retry_when", call_cf_mono_retry_when, PLAIN, {"retry", NULL}},
  {".Mono.retry_backoff", call_cf_mono_retry_backoff, PLAIN, {"count", "min_backoff", "max_backoff", "jitter_percent", "transient_errors", "when", NULL}},
  {".Mono.repeat", call_cf_mono_repeat, PLAIN, {"count", "predicate", NULL}},
  {".Mono.repeat_when", call_cf_mono_repeat_when, PLAIN, {"companion", NULL}},
  {".Mono.repeat_when_empty", call_cf_mono_repeat_when_empty, LEADING, {"max_repeats", "companion", NULL}},
  {".Mono.circuit_breaker", call_cf_mono_circuit_breaker, PLAIN, {"breaker", NULL}},
  {".Mono.do_on_next", call_cf_mono_do_on_next, PLAIN, {"action", NULL}},
  {".Mono.do_on_success", call_cf_mono_do_on_success, PLAIN, {"action", NULL}},
  {".Mono.do_on_error", call_cf_mono_do_on_error, LEADING, {"when", "action", NULL}},
  {".Mono.do_on_terminate", call_cf_mono_do_on_terminate, PLAIN, {"action", NULL}},
  {".Mono.do_after_terminate", call_cf_mono_do_after_terminate, PLAIN, {"action", NULL}},
  {".Mono.do_on_cancel", call_cf_mono_do_on_cancel, PLAIN, {"action", NULL}},
  {".Mono.do_finally", call_cf_mono_do_finally, PLAIN, {"action", NULL}},
  {".Mono.do_first", call_cf_mono_do_first, PLAIN, {"action", NULL}},
  {".Mono.do_on_subscribe", call_cf_mono_do_on_subscribe, PLAIN, {"action", NULL}},
  {".Mono.do_on_request", call_cf_mono_do_on_request, PLAIN, {"action", NULL}},
  {".Mono.do_on_each", call_cf_mono_do_on_each, PLAIN, {"action", NULL}},
  {".Mono.materialize", call_cf_mono_materialize, PLAIN, {NULL}},
  {".Mono.dematerialize", call_cf_mono_dematerialize, PLAIN, {NULL}},
  {".Mono.log", call_cf_mono_log, PLAIN, {"category", NULL}},
  {".Mono.checkpoint", call_cf_mono_checkpoint, PLAIN, {"name", NULL}},
  {".Mono.name", call_cf_mono_name, PLAIN, {"name", NULL}},
  {".Mono.metrics", call_cf_mono_metrics, PLAIN, {NULL}},
  {".Mono.transform", call_cf_mono_transform, PLAIN, {"transformer", NULL}},
  {".Mono.transform_deferred", call_cf_mono_transform_deferred, PLAIN, {"transformer", NULL}},
  {".Mono.transform_deferred_contextual", call_cf_mono_transform_deferred_contextual, PLAIN, {"transformer", NULL}},
  {".Mono.context_write", call_cf_mono_context_write, PLAIN, {"entries", NULL}},
  {".Mono.context_write_with", call_cf_mono_context_write_with, PLAIN, {"change", NULL}},
  {"Mono.defer_contextual", call_cf_mono_defer_contextual, PLAIN, {"supplier", NULL}},
  {".Mono.hide", call_cf_mono_hide, PLAIN, {NULL}},
  {".Mono.flux", call_cf_mono_flux, PLAIN, {NULL}},
  {".Mono.subscribe_on", call_cf_mono_subscribe_on, PLAIN, {"scheduler", NULL}},
  {".Mono.publish_on", call_cf_mono_publish_on, PLAIN, {"scheduler", NULL}},
  {".Mono.cancel_on", call_cf_mono_cancel_on, PLAIN, {"scheduler", NULL}},
  {".Mono.publish", call_cf_mono_publish, PLAIN, {"transformer", NULL}},
  {".Mono.share", call_cf_mono_share, PLAIN, {NULL}},
  {".Mono.cache", call_cf_mono_cache, PLAIN, {"ttl", NULL}},
  {".Mono.cache_by_outcome", call_cf_mono_cache_by_outcome, PLAIN, {"value_ttl", "error_ttl", "empty_ttl", NULL}},
  {".Mono.cache_invalidate_if", call_cf_mono_cache_invalidate_if, PLAIN, {"is_stale", NULL}},
  {".Mono.cache_invalidate_when", call_cf_mono_cache_invalidate_when, PLAIN, {"trigger", "on_invalidate", NULL}},
  {".ConnectableFlux.auto_connect", call_cf_connectable_flux_auto_connect, PLAIN, {"subscribers", NULL}},
  {".ConnectableFlux.ref_count", call_cf_connectable_flux_ref_count, PLAIN, {"subscribers", "grace", NULL}},
  {".ConnectableFlux.flux", call_cf_connectable_flux_flux, PLAIN, {NULL}},
  {".ParallelFlux.map", call_cf_parallel_flux_map, PLAIN, {"mapper", NULL}},
  {".ParallelFlux.filter", call_cf_parallel_flux_filter, PLAIN, {"predicate", NULL}},
  {".ParallelFlux.flat_map", call_cf_parallel_flux_flat_map, PLAIN, {"mapper", "concurrency", "prefetch", "delay_error", NULL}},
  {".ParallelFlux.concat_map", call_cf_parallel_flux_concat_map, PLAIN, {"mapper", "prefetch", NULL}},
  {".ParallelFlux.concat_map_delay_error", call_cf_parallel_flux_concat_map_delay_error, PLAIN, {"mapper", "prefetch", NULL}},
  {".ParallelFlux.collect", call_cf_parallel_flux_collect, PLAIN, {"container", "add", NULL}},
  {".ParallelFlux.do_on_next", call_cf_parallel_flux_do_on_next, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_complete", call_cf_parallel_flux_do_on_complete, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_error", call_cf_parallel_flux_do_on_error, LEADING, {"when", "action", NULL}},
  {".ParallelFlux.do_on_terminate", call_cf_parallel_flux_do_on_terminate, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_after_terminate", call_cf_parallel_flux_do_after_terminate, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_cancel", call_cf_parallel_flux_do_on_cancel, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_subscribe", call_cf_parallel_flux_do_on_subscribe, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_request", call_cf_parallel_flux_do_on_request, PLAIN, {"action", NULL}},
  {".ParallelFlux.do_on_each", call_cf_parallel_flux_do_on_each, PLAIN, {"action", NULL}},
  {".ParallelFlux.log", call_cf_parallel_flux_log, PLAIN, {"category", NULL}},
  {".ParallelFlux.checkpoint", call_cf_parallel_flux_checkpoint, PLAIN, {"name", NULL}},
  {".ParallelFlux.name", call_cf_parallel_flux_name, PLAIN, {"name", NULL}},
  {".ParallelFlux.hide", call_cf_parallel_flux_hide, PLAIN, {NULL}},
  {"ParallelFlux.from", call_cf_parallel_flux_from, PLAIN, {"sources", NULL}},
  {".ParallelFlux.run_on", call_cf_parallel_flux_run_on, PLAIN, {"scheduler", "prefetch", NULL}},
  {".ParallelFlux.sequential", call_cf_parallel_flux_sequential, PLAIN, {"prefetch", NULL}},
  {".ParallelFlux.ordered", call_cf_parallel_flux_ordered, PLAIN, {"comparator", "prefetch", NULL}},
  {".ParallelFlux.sorted", call_cf_parallel_flux_sorted, PLAIN, {"comparator", NULL}},
  {".ParallelFlux.collect_sorted_list", call_cf_parallel_flux_collect_sorted_list, PLAIN, {"comparator", NULL}},
  {".ParallelFlux.reduce", call_cf_parallel_flux_reduce, PLAIN, {"accumulator", NULL}},
  {".ParallelFlux.reduce_each", call_cf_parallel_flux_reduce_each, PLAIN, {"initial", "accumulator", NULL}},
  {".ParallelFlux.then", call_cf_parallel_flux_then, PLAIN, {NULL}},
  {".ParallelFlux.groups", call_cf_parallel_flux_groups, PLAIN, {NULL}},
  {".ParallelFlux.transform_groups", call_cf_parallel_flux_transform_groups, PLAIN, {"transformer", NULL}},
};
