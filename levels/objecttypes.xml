<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="camera_room" color="#4da3ff">
  <property name="priority" type="int" default="0"/>
  <property name="time" type="string" default=""/>
  <property name="fade" type="float" default="0"/>
  <property name="lock" type="string" default=""/>
  <property name="confine" type="bool" default="false"/>
  <property name="enabled" type="bool" default="true"/>
  <property name="airborne" type="bool" default="false"/>
  <property name="pull" type="string" default=""/>
  <property name="pull_x" type="string" default=""/>
  <property name="pull_y" type="string" default=""/>
  <property name="camera" type="string" default=""/>
  <property name="delay" type="string" default=""/>
  <property name="least_time" type="string" default=""/>
  <property name="slide_speed" type="string" default=""/>
  <property name="hysteresis" type="string" default=""/>
  <property name="screen_width" type="string" default=""/>
  <property name="screen_height" type="string" default=""/>
  <property name="ease" type="string" default=""/>
  <property name="view.zoom" type="string" default=""/>
  <property name="view.zoom_half_life" type="string" default=""/>
  <property name="framing.screen_x" type="string" default=""/>
  <property name="framing.screen_y" type="string" default=""/>
  <property name="follow.dead_zone_width" type="string" default=""/>
  <property name="follow.dead_zone_height" type="string" default=""/>
  <property name="follow.half_life" type="string" default=""/>
  <property name="follow.half_life_y" type="string" default=""/>
  <property name="follow.scroll_mode_x" type="string" default=""/>
  <property name="follow.scroll_mode_y" type="string" default=""/>
  <property name="follow.auto_speed_x" type="string" default=""/>
  <property name="follow.auto_speed_y" type="string" default=""/>
  <property name="look_ahead.distance" type="string" default=""/>
  <property name="follow.max_speed_x" type="string" default=""/>
  <property name="follow.max_speed_y" type="string" default=""/>
 </objecttype>
 <objecttype name="camera_region" color="#ffb02e">
  <property name="priority" type="int" default="0"/>
  <property name="time" type="string" default=""/>
  <property name="fade" type="float" default="0"/>
  <property name="lock" type="string" default=""/>
  <property name="confine" type="bool" default="false"/>
  <property name="enabled" type="bool" default="true"/>
  <property name="airborne" type="bool" default="false"/>
  <property name="pull" type="string" default=""/>
  <property name="pull_x" type="string" default=""/>
  <property name="pull_y" type="string" default=""/>
  <property name="camera" type="string" default=""/>
  <property name="delay" type="string" default=""/>
  <property name="least_time" type="string" default=""/>
  <property name="hysteresis" type="string" default=""/>
  <property name="view.zoom" type="string" default=""/>
  <property name="view.zoom_half_life" type="string" default=""/>
  <property name="framing.screen_x" type="string" default=""/>
  <property name="framing.screen_y" type="string" default=""/>
  <property name="follow.dead_zone_width" type="string" default=""/>
  <property name="follow.dead_zone_height" type="string" default=""/>
  <property name="follow.half_life" type="string" default=""/>
  <property name="follow.half_life_y" type="string" default=""/>
  <property name="follow.scroll_mode_x" type="string" default=""/>
  <property name="follow.scroll_mode_y" type="string" default=""/>
  <property name="follow.auto_speed_x" type="string" default=""/>
  <property name="follow.auto_speed_y" type="string" default=""/>
  <property name="look_ahead.distance" type="string" default=""/>
  <property name="follow.max_speed_x" type="string" default=""/>
  <property name="follow.max_speed_y" type="string" default=""/>
 </objecttype>
 <objecttype name="camera_rail" color="#5cd67a">
  <property name="enabled" type="bool" default="true"/>
  <property name="view.zoom" type="string" default=""/>
  <property name="tangents" type="string" default=""/>
  <property name="speed" type="string" default=""/>
  <property name="loop" type="string" default=""/>
  <property name="aim" type="string" default=""/>
  <property name="half_life" type="string" default=""/>
 </objecttype>
 <objecttype name="camera_path" color="#b889ff">
  <property name="enabled" type="bool" default="true"/>
  <property name="view.zoom" type="string" default=""/>
  <property name="tangents" type="string" default=""/>
  <property name="speed" type="string" default=""/>
  <property name="loop" type="string" default=""/>
  <property name="aim" type="string" default=""/>
  <property name="ease" type="string" default=""/>
 </objecttype>
 <objecttype name="camera_interest" color="#ff7ab8">
  <property name="pull" type="string" default=""/>
  <property name="inner_radius" type="string" default=""/>
  <property name="outer_radius" type="string" default=""/>
 </objecttype>
 <objecttype name="camera_spawn" color="#ffffff">
 </objecttype>
</objecttypes>
