/* Which part of the court the workshop shows, and the gestures, keys and sticks that zoom and pan.
   A Camera that is all zeros shows the whole court. */
#ifndef PONG_APP_WORKSHOP_CAMERA_H
#define PONG_APP_WORKSHOP_CAMERA_H

#include "app/common/screen.h"

typedef struct {
    double level; /* the zoom, in doublings */
    Vec2 offset;  /* from the court's middle to the view's, in court units */

    bool is_dragged;         /* a pointer is dragging the floor */
    bool is_pinched;         /* until a finger next goes down alone */
    SDL_FingerID fingers[2]; /* of the pinch */
    Vec2 grip;               /* where the pointer, or the pinch's middle, last was; in pixels */
    double spread;           /* the last distance between the fingers, in pixels */
} Camera;

static inline bool camera_is_zoomed(const Camera *camera) {
    return camera->level > 0;
}

/* The viewport to draw and point through. Its area is that of the layout's court. */
Viewport camera_view(const Camera *camera, const Canvas *canvas);

/* Pans as little as brings a point of the court well into view. */
void camera_reveal(Camera *camera, const Canvas *canvas, Vec2 point);

/* Call it when a press has found nothing to drag. The floor then follows the pointer. */
void camera_begin_drag(Camera *camera, const Canvas *canvas, Vec2 at);

/* Call it when a finger goes down. Returns true if that begins a pinch: one finger is on the court
   and the other near it, or the earlier one `is_dragging` something. */
bool camera_begin_pinch(Camera *camera, const Context *context, Command press, bool is_dragging);

/* Returns true if the command zooms or pans, or belongs to a pinch. Keys zoom in on `subject`. */
bool camera_command(Camera *camera, const Context *context, Command command, Vec2 subject);

/* Follows a pinch, and a controller's right stick and triggers. Returns true if the view moved. */
bool camera_update(Camera *camera, const Context *context, double seconds, Vec2 subject);

#endif
