/* Which camera is wanted: the latest direct choice or, with none, the highest priority. */
#include "fixcam/director.h"

/* Bidders are the cameras with a priority, in the order in which they would come on, last first. */
static void choice_decide(fxc_director *director, const char *reason) {
    uint8_t wanted = FXC_NO_CAMERA;
    if (director->history_count > 0) {
        wanted = director->history[director->history_count - 1];
    } else if (director->bidder_count > 0) {
        wanted = director->bidders[director->bidder_count - 1];
    }
    if (wanted != director->wanted) {
        director->wanted = wanted;
        director->reason = reason;
    }
}

/* Takes the first `camera` out of a list, and returns how many are left. */
static uint8_t choice_remove(uint8_t *list, uint32_t count, uint8_t camera) {
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        if (found) {
            list[i - 1] = list[i];
        }
        found = found || list[i] == camera;
    }
    return (uint8_t)(found ? count - 1 : count);
}

fxc_status fxc_director_choose(fxc_director *director, uint8_t camera, const char *reason) {
    if (camera >= director->config.camera_count && camera != FXC_NO_CAMERA) {
        return FXC_ERROR_CAMERA_ID;
    }
    uint32_t count = director->history_count;
    if (count == 0 || camera != director->wanted) {
        if (count == FXC_DIRECTOR_HISTORY) {
            count = choice_remove(director->history, count, director->history[0]);
        }
        director->history[count] = camera;
        director->history_count = (uint8_t)(count + 1);
        choice_decide(director, reason);
    }
    return FXC_OK;
}

fxc_status fxc_director_set_priority(fxc_director *director, uint8_t camera, uint8_t priority,
                                     const char *reason) {
    if (camera >= director->config.camera_count) {
        return FXC_ERROR_CAMERA_ID;
    }
    if (director->priorities[camera] == priority) {
        return FXC_OK;
    }
    uint8_t *bidders = director->bidders;
    director->priorities[camera] = priority;
    director->bidder_count = choice_remove(bidders, director->bidder_count, camera);
    if (priority > 0) {
        uint32_t rank = director->bidder_count++;
        for (; rank > 0 && director->priorities[bidders[rank - 1]] > priority; rank--) {
            bidders[rank] = bidders[rank - 1];
        }
        bidders[rank] = camera;
    }
    choice_decide(director, reason);
    return FXC_OK;
}

fxc_status fxc_director_go_back(fxc_director *director, const char *reason) {
    if (director->history_count + director->bidder_count < 2) {
        return FXC_ERROR_NO_CAMERA_BEFORE;
    }
    if (director->history_count == 0) {
        return fxc_director_set_priority(director, director->wanted, 0, reason);
    }
    director->history_count--;
    choice_decide(director, reason);
    return FXC_OK;
}

void fxc_director_release(fxc_director *director, const char *reason) {
    director->history_count = 0;
    choice_decide(director, reason);
}
